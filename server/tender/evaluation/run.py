"""Runs selectors over problems, and sums up what they did."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tender.evaluation.calls import AwaitsBatchError, Calls
from tender.evaluation.journal import Journal, Result
from tender.evaluation.metrics import Estimate, measure
from tender.evaluation.posing import Posed, Poser
from tender.evaluation.problems import Problem
from tender.evaluation.selectors import Selector


@dataclass(frozen=True)
class Summary:
    selector: str
    metrics: dict[str, Estimate]
    from_text: int
    unusable: int
    calls: int
    input_tokens: int | None
    output_tokens: int | None
    seconds: float


async def run(
    problems: Sequence[Problem],
    selectors: Mapping[str, Selector],
    poser: Poser,
    calls: Calls,
    journal: Journal,
    advance: Callable[[], None],
) -> dict[str, list[Result]] | None:
    """Each selector's results, in the order of the problems. None while some await a batch."""
    for number, problem in enumerate(problems):
        if missing := [name for name in selectors if f"{name} {number}" not in journal.results]:
            async with poser.pose(problem.source) as posed:
                for name in missing:
                    with suppress(AwaitsBatchError):
                        journal.add(f"{name} {number}", await _try(selectors[name], posed, calls))
        advance()
    if calls.requests:
        return None
    numbers = range(len(problems))
    return {name: [journal.results[f"{name} {number}"] for number in numbers] for name in selectors}


async def _try(selector: Selector, posed: Posed, calls: Calls) -> Result:
    calls.made.clear()
    started = time.perf_counter()
    ranking = await selector(posed)
    return Result(
        ranking=ranking.methods,
        is_from_text=posed.check is None,
        seconds=time.perf_counter() - started,
        calls=len(calls.made),
        input_tokens=_total(reply.input_tokens for reply in calls.made),
        output_tokens=_total(reply.output_tokens for reply in calls.made),
        is_unusable=ranking.is_unusable,
    )


def summarize(
    selector: str,
    problems: Sequence[Problem],
    results: Sequence[Result],
    catalogue: Collection[str],
) -> Summary:
    pairs = zip(problems, results, strict=True)
    return Summary(
        selector,
        measure(((result.ranking, problem.methods or ()) for problem, result in pairs), catalogue),
        sum(result.is_from_text for result in results),
        sum(result.is_unusable for result in results),
        sum(result.calls for result in results),
        _total(result.input_tokens for result in results),
        _total(result.output_tokens for result in results),
        sum(result.seconds for result in results),
    )


def _total(counts: Iterable[int | None]) -> int | None:
    """Unknown if any part is."""
    parts = list(counts)
    return None if None in parts else sum(filter(None, parts))
