"""`tender contracts verify`, `new`, `draft` and `catalogue`."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import typer

from tender.authoring import catalogue as catalogues
from tender.authoring import creating, draft_prompts, lock, verifying
from tender.authoring.draft_prompts import Merge, Method, Methods, ask
from tender.authoring.drafting import draft_contract
from tender.authoring.verifying import Verification
from tender.authoring.workshop import Workshop, open_workshop
from tender.cli import terminal
from tender.cli.contracts import find_contract
from tender.cli.terminal import complain, say, say_block
from tender.errors import InputError
from tender.library.contract import Contract
from tender.settings import Settings, load_settings, model_veto
from tender.toml_files import read_text

_LONGEST_SOLUTION = 50_000


def verify(
    ids: Sequence[str], only_own: bool, project: Path | None, own: Path | None, as_json: bool
) -> int:
    async def run() -> int:
        async with open_workshop(load_settings(contracts=own), project) as workshop:
            library = workshop.library
            for problem in library.problems:
                complain("error", str(problem))
            named = [find_contract(library, key) for key in ids] or library.contracts.values()
            chosen = [c for c in named if not only_own or c.id in library.own]
            if not chosen and not library.problems:
                raise InputError("You have no contracts of your own. `contracts new` writes one.")
            results = [await _verify(workshop, contract, as_json) for contract in chosen]
        if as_json:
            terminal.print_json([_result_json(result) for result in results])
        else:
            say(("\n" + _summary(results), "bold"))
        return 2 if library.problems else 0 if all(result.entry for result in results) else 1

    return asyncio.run(run())


def new(
    contract_id: str,
    theorem: str | None,
    imports: Sequence[str],
    project: Path | None,
    own: Path | None,
) -> int:
    async def run() -> int:
        async with open_workshop(_settings(own), project) as workshop:
            folder = creating.free_folder(workshop, contract_id)
            with terminal.progress() as tell:
                tell(f"Reading {theorem or 'the starter'}")
                texts = (
                    await creating.from_theorem(workshop, contract_id, theorem, imports)
                    if theorem
                    else creating.starter(contract_id)
                )
            creating.write_contract(folder, *texts)
            say(("Wrote ", "bold green"), str(folder))
            if theorem:
                workshop.engine.forget_contracts()
                for problem in workshop.library.problems:
                    if problem.path.parent == folder:
                        raise problem
                contract = workshop.library.contracts[contract_id]
                if not (await _verify(workshop, contract, is_quiet=False)).entry:
                    return 1
            say(f"Edit it, then run `tender contracts verify {contract_id}`.")
            return 0

    return asyncio.run(run())


def draft(
    solutions: Sequence[Path],
    accepts_all: bool,
    project: Path | None,
    own: Path | None,
    model: str | None,
    base_url: str | None,
) -> int:
    settings = _settings(own, model=model, base_url=base_url)
    if not settings.model:
        raise InputError("Drafting needs a model. Name one with --model or TENDER_MODEL.")
    texts = {path: read_text(path) for path in solutions}
    for path, text in texts.items():
        if not 0 < len(text.strip()) <= _LONGEST_SOLUTION:
            raise InputError(
                f"{path} must hold from 1 to {_LONGEST_SOLUTION:,} characters. "
                "Give one solution a file."
            )
    places = [project or Path.cwd(), *(path.resolve().parent for path in solutions)]
    if veto := model_veto(*(place.resolve() for place in places)):
        raise InputError(f"The model was not asked. {veto}")

    async def run() -> int:
        async with open_workshop(settings, project) as workshop:
            methods = await _new_methods(workshop, texts, accepts_all)
            failures = 0
            for method in methods:
                try:
                    with terminal.progress() as tell:
                        folder = await draft_contract(workshop, method, tell)
                    say(("Wrote ", "bold green"), f"{folder}: {method.name}")
                except InputError as error:
                    failures += 1
                    complain("warning", f"{method.id} was not written. {error}")
        if not methods:
            say("The solutions use no method that the library lacks.")
        return 1 if failures else 0

    return asyncio.run(run())


def catalogue(project: Path | None, own: Path | None) -> None:
    async def run() -> str:
        async with open_workshop(load_settings(contracts=own), project) as workshop:
            with terminal.progress() as tell:
                return await catalogues.catalogue(workshop, tell)

    sys.stdout.buffer.write(asyncio.run(run()).encode())


def _settings(own: Path | None, **flags: object) -> Settings:
    """A folder that is named for a new contract need not exist yet."""
    if own:
        with suppress(OSError):  # loading the library then says that it is missing
            own.mkdir(parents=True)
    return load_settings(contracts=own, **flags)


async def _new_methods(
    workshop: Workshop, texts: dict[Path, str], accepts_all: bool
) -> list[Method]:
    """Those that the user does not merge into a contract or into an earlier method."""
    endpoint, contracts = workshop.engine.endpoint, workshop.library.contracts
    found: list[Method] = []
    for path, text in texts.items():
        with terminal.progress() as tell:
            tell(f"Reading the methods of {path}")
            methods = (await ask(endpoint, draft_prompts.extraction(text), Methods)).methods
        for method in methods:
            merge = await ask(
                endpoint, draft_prompts.merging(method, contracts.values(), found), Merge
            )
            say((f"{path}: ", "dim"), (method.name, "bold"), f". {method.summary}")
            if merge.same_as in (*contracts, *(other.id for other in found)):
                say(f"  It looks like {merge.same_as}: {merge.reason}")
                if accepts_all or typer.confirm("  Merge them, and draft nothing?", default=True):
                    continue
            found.append(method)
    return found


async def _verify(workshop: Workshop, contract: Contract, is_quiet: bool) -> Verification:
    with terminal.progress() as tell:
        tell(f"Verifying {contract.id}")
        result = await verifying.verify(workshop, contract)
    if result.entry:
        lock.record(workshop.library.folders[contract.id].parent, contract, result.entry)
    if not is_quiet:
        mark = ("ok   ", "green") if result.entry else ("FAIL ", "bold red")
        say(mark, (f"{contract.id:<27}", "bold"), _counts([contract]))
        for fault in result.faults:
            say_block(str(fault), "     ")
    return result


def _counts(contracts: Sequence[Contract]) -> str:
    counts = {
        "variants": sum(len(c.variants) for c in contracts),
        "scaffolds": sum(len({v.scaffold for v in c.variants} - {None}) for c in contracts),
        "examples": sum(len(c.examples) for c in contracts),
        "near misses": sum(len(c.near_misses) for c in contracts),
    }
    return ", ".join(f"{label} {count}" for label, count in counts.items())


def _summary(results: Sequence[Verification]) -> str:
    entries = [result.entry for result in results if result.entry]
    text = f"{len(entries)} of {len(results)} contracts verified"
    if not entries:
        return f"{text}."
    revisions = {f" and Mathlib {entry.mathlib[:10]}" for entry in entries if entry.mathlib}
    axioms = sorted({axiom for entry in entries for axiom in entry.axioms})
    return (
        f"{text} with Lean {entries[0].toolchain}{''.join(revisions)}: "
        f"{_counts([result.contract for result in results if result.entry])}.\n"
        f"Axioms: {', '.join(axioms) or 'none'}."
    )


def _result_json(result: Verification) -> dict[str, object]:
    return {
        "id": result.contract.id,
        "ok": result.entry is not None,
        "lock": result.entry and result.entry.model_dump(),
        "faults": [
            {"file": str(fault.path), "line": fault.line, "message": fault.reason}
            for fault in result.faults
        ],
    }
