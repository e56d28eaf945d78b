"""The open documents, the answers that hold for them, and the background work that finds more."""

import asyncio
import itertools
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from lean_bridge.errors import NoGoalError
from lean_bridge.project import Stamp, find_project
from lean_bridge.text import Document
from tender.engine import Engine, Source
from tender.errors import EXPECTED
from tender.lsp.client import Client
from tender.lsp.contract_files import ContractFiles
from tender.lsp.scaffolds import Scaffolds, without_scaffold
from tender.lsp.sites import Guess
from tender.lsp.status import Status
from tender.scaffold.insertion import Insertion
from tender.scaffold.steps import Step
from tender.settings import load_settings
from tender.suggestion import Answer

_DEBOUNCE_SECONDS = 0.15
_ANSWERS_PER_DOCUMENT = 64


@dataclass(frozen=True)
class Kept:
    id: int
    answer: Answer
    is_final: bool
    """The user asked for it and nothing went wrong, so asking again would find no more."""


@dataclass(eq=False)
class Snapshot:
    """One version of one document. Its answers go with it."""

    source: Source
    version: int
    answers: dict[Guess, Kept] = field(default_factory=dict)
    offered: dict[int, Answer] = field(default_factory=dict)
    """By id. An action that the client holds stays good when a newer answer takes its site."""
    placed: dict[tuple[int, Stamp, Step], Insertion] = field(default_factory=dict)
    """Deferred steps that have since been checked, by their place."""
    is_spent: bool = False
    """Tender has edited this version, and the client has yet to report the change."""


@dataclass(frozen=True)
class _Job:
    snapshot: Snapshot
    site: Guess
    is_wanted: asyncio.Event
    task: asyncio.Task[None]


class Answers:
    def __init__(self, client: Client) -> None:
        self.snapshots: dict[str, Snapshot] = {}
        self._client = client
        self.status = Status(client)
        self.scaffolds = Scaffolds()
        self._contracts = ContractFiles(client, self._reload)
        self._ids = itertools.count(1)
        self._job: _Job | None = None
        self._looking_for_lean: set[asyncio.Task[None]] = set()

    @cached_property
    def engine(self) -> Engine:
        """Raises while the settings are broken, and reads them again on the next use."""
        return Engine(load_settings(), self._contracts.loaded)

    def open(self, uri: str, snapshot: Snapshot) -> None:
        self.close(uri)
        self.snapshots[uri] = snapshot
        self._load_contracts(snapshot)
        looking = asyncio.create_task(self._look_for_lean(snapshot.source))
        self._looking_for_lean.add(looking)
        looking.add_done_callback(self._looking_for_lean.discard)

    def change(self, uri: str, document: Document, version: int) -> None:
        source = self.snapshots[uri].source
        self.close(uri)
        self.snapshots[uri] = Snapshot(replace(source, document=document), version)

    def close(self, uri: str) -> None:
        snapshot = self.snapshots.pop(uri, None)
        if self._job and self._job.snapshot is snapshot:
            self.stop_background()

    def cached(self, snapshot: Snapshot, site: Guess) -> Kept | None:
        kept = snapshot.answers.get(site)
        if kept is None or not kept.answer.stamp.is_current():
            return None
        with suppress(*EXPECTED):
            return kept if kept.answer.library is self.engine.library(snapshot.source) else None
        return None

    def keep(self, snapshot: Snapshot, site: Guess, answer: Answer, is_final: bool = False) -> Kept:
        if len(snapshot.offered) >= _ANSWERS_PER_DOCUMENT:
            del snapshot.offered[oldest := next(iter(snapshot.offered))]
            snapshot.answers = {at: k for at, k in snapshot.answers.items() if k.id != oldest}
        kept = snapshot.answers[site] = Kept(next(self._ids), answer, is_final)
        snapshot.offered[kept.id] = answer
        self._contracts.report(answer.library, answer.faults)
        return kept

    def start(self, snapshot: Snapshot, site: Guess, is_asked: bool) -> asyncio.Task[None]:
        """Runs the local advertiser for this site, in place of whatever was running."""
        job = self._job
        if not (job and job.snapshot is snapshot and job.site == site and not job.task.done()):
            self.stop_background()
            is_wanted = asyncio.Event()
            task = asyncio.create_task(self._find(snapshot, site, is_wanted))
            job = self._job = _Job(snapshot, site, is_wanted, task)
        if is_asked:
            job.is_wanted.set()
        return job.task

    def stop_background(self) -> None:
        if self._job:
            self._job.task.cancel()
            self._job = None

    async def shut_down(self) -> None:
        self.stop_background()
        await asyncio.gather(*self._looking_for_lean)
        await self._contracts.close()
        if "engine" in vars(self):
            await self.engine.close()

    def _reload(self) -> None:
        self.engine.forget_contracts()
        for snapshot in self.snapshots.values():
            self._load_contracts(snapshot)

    def _load_contracts(self, snapshot: Snapshot) -> None:
        """Now, so that no request waits for them and their faults show at once."""
        try:
            self.engine.library(snapshot.source)
        except EXPECTED as error:
            self.status.report(error)

    async def _look_for_lean(self, source: Source) -> None:
        """Now, so that the user hears of a missing Lean before they need it."""
        try:
            await self.engine.pool.toolchain(find_project(source.path.resolve()))
        except EXPECTED as error:
            self.status.report(error)

    async def _find(self, snapshot: Snapshot, site: Guess, is_wanted: asyncio.Event) -> None:
        try:
            try:
                await asyncio.wait_for(is_wanted.wait(), _DEBOUNCE_SECONDS)
            except TimeoutError:
                if not self.engine.settings.background:
                    return
            source = snapshot.source
            if site.title:
                source = replace(source, document=without_scaffold(source.document, site))
            # With no goal, the guess was wrong, or the user is midway through typing.
            with self.status.working() as say, suppress(NoGoalError):
                answer = await self.engine.suggest(source, site.start, may_defer=True, say=say)
                if site.title:
                    self.scaffolds.keep(snapshot.source, site, answer)
                else:
                    self.keep(snapshot, site, answer)
                    self._client.notify_extension("tender/actionsChanged")
        except EXPECTED as error:
            self.status.report(error)
