"""Verifies a contract: its scaffolds, its anchors, its examples and its near misses."""

from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

from lean_bridge.errors import NoGoalError, RefusedError, UnknownError
from lean_bridge.mathlib import find_mathlib
from tender.authoring.examples import proved, refuse_near_miss
from tender.authoring.lock import Entry, digest
from tender.authoring.scaffolds import check_scaffolds
from tender.authoring.workshop import Workshop
from tender.errors import FileError, InputError
from tender.library.contract import Contract
from tender.shortlisting import together
from tender.toml_files import Key


@dataclass(frozen=True)
class Verification:
    contract: Contract
    faults: list[FileError]
    entry: Entry | None
    """For the lock file, if there is no fault."""


async def verify(workshop: Workshop, contract: Contract) -> Verification:
    library = workshop.library
    mathlib = find_mathlib(workshop.project) if contract.needs_mathlib else None
    if contract.needs_mathlib and mathlib is None:
        reason = "It needs Mathlib. Name a built project that has it with --project."
        return Verification(contract, [library.fault(contract, reason, "id")], None)
    faults: list[FileError] = []
    axioms: set[str] = set()

    async def attempt(check: Coroutine[Any, Any, object], *location: Key) -> None:
        try:
            await check
        except (InputError, NoGoalError, RefusedError, UnknownError) as error:
            faults.append(library.fault(contract, str(error), *location))

    async def scaffolds() -> None:
        report = await check_scaffolds(workshop, library, contract)
        faults.extend(report.faults)
        axioms.update(report.axioms)

    async def goals() -> None:
        for place, example in enumerate(contract.examples):
            await attempt(proved(workshop, contract, example), "examples", place)
        for source in contract.near_misses:
            await attempt(refuse_near_miss(workshop, contract, source), "near_misses")

    for place, variant in enumerate(contract.variants):
        if all(example.variant != variant.id for example in contract.examples):
            faults.append(
                library.fault(contract, "This variant has no example.", "variants", place)
            )
    if not contract.near_misses:
        faults.append(library.fault(contract, "It has no `near_misses`.", "id"))
    await together(attempt(scaffolds(), "id"), goals())
    if faults:
        return Verification(contract, sorted(faults, key=lambda f: (f.path, f.line)), None)
    entry = Entry(
        hash=digest(contract),
        toolchain=(await workshop.engine.pool.toolchain(workshop.project)).version,
        mathlib=await mathlib.revision() if mathlib else None,
        axioms=tuple(sorted(axioms)),
    )
    return Verification(contract, [], entry)
