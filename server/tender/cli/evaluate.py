"""`tender eval`."""

import asyncio
import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from lean_bridge.text import Document
from tender.cli import terminal
from tender.engine import Engine, Source
from tender.errors import InputError
from tender.evaluation import baselines
from tender.evaluation.calls import Calls
from tender.evaluation.journal import Journal, Result
from tender.evaluation.jsonl import write_jsonl
from tender.evaluation.metrics import NAMES
from tender.evaluation.plot import plotter
from tender.evaluation.posing import Poser
from tender.evaluation.problems import Problem, catalogue, read_problems
from tender.evaluation.run import Summary, run, summarize
from tender.evaluation.selectors import WITH_MODEL, WITHOUT_MODEL, Selectors
from tender.library.loading import Library
from tender.settings import Settings, model_veto


@dataclass(frozen=True)
class Options:
    problems: Path
    selectors: Sequence[str]
    project: Path | None
    is_goal_only: bool
    is_text_only: bool
    embedding_model: str
    embeds_remotely: bool
    batch_requests: Path | None
    batch_replies: Sequence[Path]
    rankings: Path | None
    plot: Path | None
    as_json: bool


def evaluate(settings: Settings, options: Options) -> None:
    _refuse_conflicts(settings, options)
    asyncio.run(_evaluate(settings, options))


def _refuse_conflicts(settings: Settings, options: Options) -> None:
    names = (*WITHOUT_MODEL, *WITH_MODEL)
    if unknown := [name for name in options.selectors if name not in names]:
        raise InputError(f"There is no selector {unknown[0]}. Choose from {', '.join(names)}.")
    if options.rankings and len(set(options.selectors)) > 1:
        raise InputError("--rankings takes one selector.")
    if options.batch_replies and not options.batch_requests:
        raise InputError("--batch-replies needs --batch-requests, for the next round.")
    read = {path.resolve() for path in (options.problems, *options.batch_replies)}
    for written in filter(None, (options.rankings, options.batch_requests, options.plot)):
        if written.resolve() in read:
            raise InputError(f"{written} is read by this run. Write to another file.")
    asking = [name for name in options.selectors if name in WITH_MODEL]
    if asking and not settings.model:
        raise InputError(f"{asking[0]} asks a model. Name one with --model or TENDER_MODEL.")
    places = filter(None, (options.problems.parent, options.project))
    if (asking or options.embeds_remotely) and (veto := model_veto(*map(Path.resolve, places))):
        raise InputError(f"The model may not be asked. {veto}")


async def _evaluate(settings: Settings, options: Options) -> None:
    plot = plotter(options.plot) if options.plot else None
    async with Engine(settings) as engine:
        path = options.problems.with_name("TenderProblem.lean")
        library = engine.library(Source(path, Document(""), options.project))
        problems = read_problems(options.problems, library)
        counted = catalogue(problems, library)
        if plot and not counted:
            raise InputError(f"There is nothing to plot: no row of {options.problems} has methods.")
        journal = Journal(_journal_path(settings, options, problems, library))
        poser = Poser(
            engine, library, path, options.project, options.is_goal_only, options.is_text_only
        )
        results = await _results(options, problems, poser, journal)
    if results is None:
        return
    summaries = [summarize(name, problems, rows, counted) for name, rows in results.items()]
    if options.rankings:
        rows = zip(problems, results[options.selectors[0]], strict=True)
        write_jsonl(options.rankings, ({"id": p.id, "ranking": r.ranking} for p, r in rows))
    if plot:
        plot(summaries)
    labelled = sum(bool(problem.methods) for problem in problems)
    sizes = {"problems": len(problems), "labelled": labelled, "catalogue": len(counted)}
    if options.as_json:
        terminal.print_json({**sizes, "selectors": list(map(asdict, summaries))})
    else:
        _print(summaries, **sizes)
    journal.discard()


async def _results(
    options: Options, problems: Sequence[Problem], poser: Poser, journal: Journal
) -> dict[str, list[Result]] | None:
    endpoint = poser.engine.endpoint
    calls = Calls(endpoint, journal, is_batched=options.batch_requests is not None)
    if failed := sum(map(calls.read_batch, options.batch_replies)):
        terminal.complain("note", f"{failed} batched requests failed, and are asked again.")

    def embedder() -> baselines.Embed:
        if options.embeds_remotely:
            return partial(endpoint.embed, options.embedding_model)
        return baselines.local_embedder(options.embedding_model)

    known = Selectors(poser.library, calls, embedder)
    selectors = {name: known.named(name) for name in options.selectors}
    if journal.results:
        terminal.complain("note", f"Resuming, with {len(journal.results)} rankings done.")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    is_hidden = not terminal.err.is_terminal
    with Progress(*columns, console=terminal.err, transient=True, disable=is_hidden) as progress:
        advance = partial(progress.advance, progress.add_task("Ranking", total=len(problems)))
        results = await run(problems, selectors, poser, calls, journal, advance)
    for obstacle in dict.fromkeys(poser.obstacles.values()):
        terminal.complain("note", obstacle)
    if options.batch_requests:
        write_jsonl(options.batch_requests, calls.requests.values())
    if results is None:
        terminal.complain(
            "note",
            f"Wrote {len(calls.requests)} requests to {options.batch_requests}. Submit them, then "
            "run this command again with --batch-replies and the output file.",
        )
    return results


def _journal_path(
    settings: Settings, options: Options, problems: Sequence[Problem], library: Library
) -> Path:
    """Named by all that a ranking depends on, so that a changed run starts afresh."""
    posing = (
        options.project and options.project.resolve(),
        options.is_goal_only,
        options.is_text_only,
    )
    models = (settings.model, settings.base_url, options.embedding_model, options.embeds_remotely)
    run = (version("lean-tender"), options.selectors, posing, models, problems, library.contracts)
    return (
        settings.cache_dir / "eval" / f"{hashlib.sha256(repr(run).encode()).hexdigest()[:16]}.jsonl"
    )


def _print(summaries: Sequence[Summary], problems: int, labelled: int, catalogue: int) -> None:
    if labelled:
        quality = Table("selector", *NAMES, box=None, pad_edge=False)
        for summary in summaries:
            cells = (
                f"{e.value:.3f}\n[dim]{e.low:.2f}–{e.high:.2f}" for e in summary.metrics.values()
            )
            quality.add_row(summary.selector, *cells)
        terminal.out.print(quality, "")
    cost = Table(
        "selector", "ms a problem", "calls", "tokens in", "tokens out", box=None, pad_edge=False
    )
    for summary in summaries:
        counts = (summary.calls, summary.input_tokens, summary.output_tokens)
        shown = ("unknown" if count is None else f"{count:,}" for count in counts)
        cost.add_row(summary.selector, f"{1000 * summary.seconds / problems:.1f}", *shown)
    terminal.out.print(cost, "")
    terminal.say(
        f"{labelled} of {problems} problems have labels",
        f", over {catalogue} methods. Ranges are 95% intervals." if labelled else ".",
    )
    terminal.say(f"{summaries[0].from_text} were read from their text, and not by Lean.")
    for summary in summaries:
        if summary.unusable:
            terminal.say(f"{summary.selector}: {summary.unusable} replies held no ranking.")
