"""The engine and the project in which contracts are tried out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from lean_bridge.mathlib import find_mathlib
from lean_bridge.project import Project, find_project
from lean_bridge.session import Session
from lean_bridge.site import HOLE, Site
from lean_bridge.text import Document
from lean_bridge.whole_file import Message, compile_file
from tender.engine import Engine, Source
from tender.errors import InputError
from tender.library.loading import Library, project_folder, user_folder, with_part_of_mathlib
from tender.settings import Settings
from tender.suggestion import Answer


@dataclass(frozen=True)
class Workshop:
    engine: Engine
    chosen: Path | None
    """The project that the user named, in place of the one around the working folder."""

    @property
    def project(self) -> Project:
        return find_project(self.source("").path, self.chosen)

    @property
    def library(self) -> Library:
        return self.engine.library(self.source(""))

    @property
    def has_mathlib(self) -> bool:
        return find_mathlib(self.project) is not None

    @property
    def destination(self) -> Path:
        """Where a new contract goes: the folder in the settings, the project's, or the user's."""
        settings = self.engine.settings
        return settings.contracts or project_folder(self.project) or user_folder(settings)

    def source(self, text: str) -> Source:
        return Source(Path.cwd() / "TenderExample.lean", example_document(text), self.chosen)

    async def suggest(self, text: str) -> Answer:
        """At the text's last hole."""
        source = self.source(text)
        return await self.engine.suggest(source, _last_hole(source.document))

    @asynccontextmanager
    async def session(self, document: Document) -> AsyncIterator[Session]:
        async with self.engine.pool.open(self.source("").path, document, self.chosen) as session:
            yield session

    @asynccontextmanager
    async def site(self, document: Document) -> AsyncIterator[Site]:
        async with self.session(document) as session, session.site(_last_hole(document)) as site:
            yield site

    async def compile(self, text: str) -> list[Message]:
        toolchain = await self.engine.pool.toolchain(self.project)
        seconds = self.engine.settings.lean_timeout
        return await compile_file(self.project, toolchain, with_part_of_mathlib(text), seconds)


@asynccontextmanager
async def open_workshop(settings: Settings, chosen: Path | None) -> AsyncIterator[Workshop]:
    # Examples must be in the top five, and those with and without imports alternate.
    fixed = settings.model_copy(update={"top": 5, "workers": max(2, settings.workers)})
    async with Engine(fixed) as engine:
        yield Workshop(engine, chosen)


def example_document(text: str) -> Document:
    return Document(with_part_of_mathlib(text))


def _last_hole(document: Document) -> int:
    holes = [hole.start() for hole in HOLE.finditer(document.text)]
    if not holes:
        raise InputError("It has no `sorry`.")
    return holes[-1]
