"""Turns a problem into what a selector is told: Lean's goal, or else the statement's text."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from lean_bridge.errors import BridgeError, SetupError
from lean_bridge.site import HOLE, Site
from lean_bridge.text import Document
from tender.engine import Engine
from tender.library.contract import IMPORT
from tender.library.loading import Library
from tender.selection.model_advertiser import Check
from tender.selection.proposal import Question
from tender.selection.statement import read_statement, without_comments
from tender.shortlisting import Shortlister


@dataclass(frozen=True)
class Posed:
    question: Question
    check: Check | None = None
    """Has Lean check a proposal. None where the question comes from the text."""


@dataclass
class Poser:
    engine: Engine
    library: Library
    path: Path
    """Where the problems are taken to lie, as Lean files."""
    project: Path | None
    is_goal_only: bool
    is_text_only: bool
    obstacles: dict[tuple[str, ...], str] = field(default_factory=dict)
    """Why Lean cannot load these imports. They are not tried again."""

    @asynccontextmanager
    async def pose(self, source: str) -> AsyncIterator[Posed]:
        text = read_statement(source)
        async with AsyncExitStack() as stack:
            goal, check = text.goal, None
            if found := await self._elaborate(Document(without_comments(source)), stack):
                goal, check = found[0].goal.opened, found[1]
            if self.is_goal_only:
                # Benchmarks name the constant for a problem's answer after its theorem.
                yield Posed(Question(goal.replace(f"{text.name}_solution", "solution")), check)
            else:
                yield Posed(Question(goal, text.name, text.doc), check)

    async def _elaborate(
        self, document: Document, stack: AsyncExitStack
    ) -> tuple[Site, Check] | None:
        imports = tuple(IMPORT.findall(document.text))
        holes = [hole.start() for hole in HOLE.finditer(document.text)]
        if self.is_text_only or imports in self.obstacles or not holes:
            return None
        try:
            opening = self.engine.pool.open(self.path, document, self.project)
            session = await stack.enter_async_context(opening)
            # Lean goes on after an error, with `sorry` for what it could not read.
            if (await session.check(document, 0, holes[-1])).errors:
                return None
            site = await stack.enter_async_context(session.site(holes[-1]))
        except BridgeError as error:
            if isinstance(error, SetupError):
                self.obstacles[imports] = str(error)
            return None
        return site, Shortlister(session, site, self.library, defer=True).check
