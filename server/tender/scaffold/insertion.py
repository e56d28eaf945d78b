"""Checks the very bytes of an edit, in their place, with the whole declaration."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lean_bridge.errors import RefusedError
from lean_bridge.session import Problem, Report, Session
from lean_bridge.site import HOLE, Site
from lean_bridge.text import Edit
from tender.scaffold.layout import layouts, lemma_above
from tender.scaffold.steps import Step


@dataclass(frozen=True)
class Insertion:
    edits: tuple[Edit, ...]
    """In the order of the file. The last one replaces the hole."""

    def moved(self, offset: int) -> int:
        """Where an offset outside the edits is once they are applied."""
        shifts = (len(e.text) - (e.stop - e.start) for e in self.edits if e.stop <= offset)
        return offset + sum(shifts)

    def step_start(self) -> int:
        """Where the last edit's text starts once the edits are applied."""
        step = self.edits[-1]
        return self.moved(step.stop) - len(step.text)

    def holes(self) -> list[int]:
        """Where the scaffold's holes are once the edits are applied."""
        return [self.step_start() + hole.start() for hole in holes_in(self.edits[-1].text)]


def holes_in(script: str) -> list[re.Match[str]]:
    """Not those that a comment only mentions."""
    found = HOLE.finditer(script)
    return [hole for hole in found if "--" not in script[: hole.start()].rpartition("\n")[2]]


class Inserter:
    def __init__(self, session: Session, site: Site) -> None:
        self._session = session
        self._site = site
        self._original: Report | None = None
        self._reading_original = asyncio.Lock()

    async def checked(self, step: Step) -> Insertion:
        """The first layout of the step that adds no error. Raises `RefusedError` if none does."""
        faults = []
        for insertion in self._insertions(step):
            fault = await self._fault(insertion)
            if fault is None:
                return insertion
            faults.append(fault)
        if self._site.is_between_tactics:
            raise RefusedError("The tactics after the cursor would no longer fit")
        raise RefusedError(f"It would break the proof: {faults[0]}")

    def _insertions(self, step: Step) -> Iterator[Insertion]:
        site = self._site
        above = (lemma_above(site.document, site.start, step.lemma),) if step.lemma else ()
        # Between tactics, those that follow take the place of a step's final hole.
        if site.is_between_tactics and step.script.endswith("\nsorry"):
            continued = replace(step, script=step.script.removesuffix("\nsorry"))
            yield Insertion((*above, next(layouts(site, continued))))
        for edit in layouts(site, step):
            yield Insertion((*above, edit))

    async def _fault(self, insertion: Insertion) -> str | None:
        site = self._site
        stop = insertion.moved(site.stop)
        first = min(site.start, insertion.edits[0].start)
        report = await self._session.check(site.document.edited(insertion.edits), first, stop)
        if report.errors:
            known = {
                (insertion.moved(error.offset), _summary(error))
                for error in (await self._original_report()).errors
            }
            for error in report.errors:
                if (error.offset, _summary(error)) not in known:
                    return _summary(error)
        if report.stop != stop:
            return "the declaration would end elsewhere"
        if not report.holes.issuperset(insertion.holes()):
            return "Lean would not reach all of its holes"
        return None

    async def _original_report(self) -> Report:
        site = self._site
        async with self._reading_original:
            if self._original is None:
                self._original = await self._session.check(site.document, site.start, site.stop)
        return self._original


def _summary(error: Problem) -> str:
    return error.message.partition("\n")[0]
