"""Asks at each goal of a labelled Mathlib file whether its method is ready in the top five."""

import argparse
import asyncio
import re
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.plain_lean import compile_text, errors_in
from lean_bridge.errors import NoGoalError
from lean_bridge.text import Document
from tender.authoring.workshop import Workshop, open_workshop
from tender.settings import load_settings
from tender.suggestion import Suggestion

GOALS = Path(__file__).with_name("Textbook.lean")
_LABEL = re.compile(r"^-- ([A-Z]+\.[A-Z_]+)(, found)?\n", re.MULTILINE)


@dataclass(frozen=True)
class Result:
    method: str
    needs_search: bool
    """Whether unifying with the goal leaves one of the method's bindings open."""
    source: str
    suggestions: tuple[Suggestion, ...]
    edited: list[str]
    """The goal's own text after each edit."""
    seconds: float

    @property
    def place(self) -> int | None:
        ready = (
            s.contract == self.method and s.findings.status == "ready" for s in self.suggestions
        )
        return next((place for place, is_hit in enumerate(ready, 1) if is_hit), None)


async def measure(workshop: Workshop, text: str) -> tuple[list[Result], list[str]]:
    """Each goal's result, and the errors that plain `lean` finds in all the edits."""
    header, *parts = _LABEL.split(text)
    head = workshop.source(header).document.text
    await workshop.suggest(f"{header}example : True := by sorry")
    results = []
    for method, found, source in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        started = time.perf_counter()
        try:
            answer = await workshop.suggest(header + source)
        except NoGoalError as error:
            print(f"No goal for {method}: {error}")
            continue
        seconds = time.perf_counter() - started
        documents: list[Document] = [
            answer.document.edited(s.edits) for s in answer.suggestions if s.edits
        ]
        edited = [document.text.removeprefix(head) for document in documents]
        results.append(Result(method, bool(found), source, answer.suggestions, edited, seconds))
    return results, await _errors(workshop, head, [e for r in results for e in r.edited])


async def _errors(workshop: Workshop, head: str, edited: list[str]) -> list[str]:
    # Each edit has a namespace of its own, since two may add the same lemma.
    blocks = [f"namespace Edit{n}\n{text}\nend Edit{n}\n" for n, text in enumerate(edited)]
    toolchain = await workshop.engine.pool.toolchain(workshop.project)
    text = head + "".join(blocks)
    lines = text.split("\n")
    messages = errors_in(compile_text(toolchain, text, workshop.project.root))
    return [f"{lines[message.line - 1].strip()}: {message.text}" for message in messages]


def _share(label: str, results: list[Result]) -> str:
    hits = [result for result in results if result.place]
    first = sum(result.place == 1 for result in hits)
    return f"{label}: ready in the top five for {len(hits)} of {len(results)}, first for {first}"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, help="a built Lake project with Mathlib")
    parser.add_argument("--goals", type=Path, default=GOALS)
    arguments = parser.parse_args()
    async with open_workshop(load_settings(), arguments.project) as workshop:
        results, errors = await measure(workshop, arguments.goals.read_text("utf-8"))
    for result in results:
        if result.place is None:
            offered = (f"{s.contract} {s.findings.status} {s.score}" for s in result.suggestions)
            print(f"Missed {result.method}:", result.source.strip(), "; ".join(offered), sep="\n")
    seconds = sorted(result.seconds for result in results)
    print(
        *errors,
        _share(f"All goals, of {len({result.method for result in results})} methods", results),
        _share("With a binding to find", [result for result in results if result.needs_search]),
        f"Errors under plain lean: {len(errors)} in {sum(len(r.edited) for r in results)} edits",
        f"Warm: median {statistics.median(seconds):.2f} s, "
        f"95th percentile {seconds[int(0.95 * len(seconds))]:.2f} s",
        sep="\n",
    )


if __name__ == "__main__":
    asyncio.run(main())
