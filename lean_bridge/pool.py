"""Keeps a bounded number of workers, each with one set of imports loaded."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lean_bridge.errors import RefusedError, SetupError
from lean_bridge.probe_build import ensure_probe
from lean_bridge.project import Project, Stamp, find_project, module_setup
from lean_bridge.session import Session
from lean_bridge.text import Document
from lean_bridge.toolchain import Toolchain, find_toolchain
from lean_bridge.worker import Worker

MAX_FILE_CHARACTERS = 5_000_000
_FILES_PER_WORKER = 8
_IMPORT_SECONDS = 600


@dataclass(frozen=True)
class PoolOptions:
    cache_dir: Path
    lean: Path | None = None
    workers: int = 1
    idle_seconds: float = 300
    elaboration_seconds: float = 120


@dataclass(eq=False)
class _Slot:
    project: Project
    toolchain: Toolchain
    worker: Worker
    header: dict[str, Any] | None = None
    stamp: Stamp = field(default_factory=Stamp)
    files: list[Path] = field(default_factory=list)
    users: int = 0
    idle_timer: asyncio.TimerHandle | None = None


class LeanPool:
    def __init__(self, options: PoolOptions) -> None:
        self._options = options
        self._slots: list[_Slot] = []
        """Least recently used first."""
        self._retired: set[_Slot] = set()
        self._toolchains: dict[str | None, Toolchain] = {}
        self._preparing = asyncio.Lock()
        self._preparations: set[asyncio.Task[_Slot]] = set()
        self._closings: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def open(
        self,
        path: Path,
        document: Document,
        project: Path | None = None,
        say: Callable[[str], None] = lambda _: None,
    ) -> AsyncIterator[Session]:
        """Lends a worker that has the document's imports loaded. `say` is told of slow steps."""
        if len(document.raw) > MAX_FILE_CHARACTERS:
            raise SetupError(
                f"{path.name} has more than {MAX_FILE_CHARACTERS:,} characters, "
                "which is Tender's limit. Split the file."
            )
        if document.raw.count("\r") > document.raw.count("\r\n"):
            raise SetupError(
                f"{path.name} has a line that ends in a bare carriage return, which Lean does not "
                "read as a line end. Save it with LF or CRLF line ends."
            )
        path = path.resolve()
        # Imports cannot be interrupted, and the next request will want them, so this runs on.
        preparation = asyncio.create_task(self._prepare(path, document, project, say))
        self._preparations.add(preparation)
        preparation.add_done_callback(self._preparations.discard)
        try:
            slot = await asyncio.shield(preparation)
            seconds = self._options.elaboration_seconds
            yield Session(slot.worker, path, document, slot.project, slot.stamp, seconds)
        finally:
            preparation.add_done_callback(self._release)

    async def toolchain(self, project: Project) -> Toolchain:
        if project.pin not in self._toolchains:
            self._toolchains[project.pin] = await find_toolchain(project.pin, self._options.lean)
        return self._toolchains[project.pin]

    async def close(self) -> None:
        for preparation in self._preparations:
            preparation.cancel()
        await asyncio.gather(*self._preparations, return_exceptions=True)
        slots, self._slots, self._retired = [*self._slots, *self._retired], [], set()
        await asyncio.gather(*self._closings, *(slot.worker.close() for slot in slots))

    async def _prepare(
        self, path: Path, document: Document, chosen: Path | None, say: Callable[[str], None]
    ) -> _Slot:
        async with self._preparing:
            project = find_project(path, chosen)
            for slot in [slot for slot in self._slots if slot.project == project]:
                if not (slot.worker.is_alive and slot.stamp.is_current()):
                    self._retire(slot)
            own = [slot for slot in self._slots if slot.project == project]
            slot = self._use(own[-1] if own else await self._start(project, say))
            try:
                header = await _read_header(slot.worker, path, document)
                if slot.header not in (None, header):
                    fitting = next((other for other in own if other.header == header), None)
                    previous, slot = slot, self._use(fitting or await self._start(project, say))
                    self._leave(previous)
                if path not in slot.files:
                    say(f"Loading the imports of {path.name}")
                    await self._load(slot, path, header)
            except BaseException:
                self._leave(slot)
                raise
            return slot

    async def _start(self, project: Project, say: Callable[[str], None]) -> _Slot:
        toolchain = await self.toolchain(project)
        probe = await ensure_probe(toolchain, self._options.cache_dir, say)
        while len(self._slots) >= self._options.workers:
            self._retire(self._slots[0])
        worker = await Worker.start(probe, toolchain, project.root, lambda: self._retire(slot))
        slot: _Slot = _Slot(project, toolchain, worker)
        self._slots.append(slot)
        return slot

    async def _load(self, slot: _Slot, path: Path, header: dict[str, Any]) -> None:
        setup = await module_setup(slot.project, slot.toolchain, path, header)
        try:
            artifacts = await slot.worker.request(
                "load", _IMPORT_SECONDS, path=str(path), header=header, setup=setup
            )
        except BaseException as error:
            self._retire(slot)
            if not isinstance(error, RefusedError):
                raise
            remedy = (
                f"Check the import's name, and run `lake build` in {slot.project.root}."
                if slot.project.uses_lake
                else "This file is in no Lake project: move it into one, or pass --project DIR."
            )
            cause = str(error).partition("\n")[0]
            raise SetupError(f"Cannot load the imports of {path.name}: {cause}. {remedy}") from None
        if slot.header is None:
            direct = {entry["module"] for entry in header["imports"]}
            watched = [
                artifact
                for module, artifact in artifacts
                if module in direct or not slot.project.is_dependency(artifact)
            ]
            slot.header, slot.stamp = header, Stamp.of([*slot.project.configuration(), *watched])
        slot.files.append(path)
        if len(slot.files) > _FILES_PER_WORKER:
            slot.worker.notify("forget", path=str(slot.files.pop(0)))

    def _use(self, slot: _Slot) -> _Slot:
        slot.users += 1
        if slot.idle_timer:
            slot.idle_timer.cancel()
        self._slots.sort(key=lambda other: other is slot)
        return slot

    def _release(self, preparation: asyncio.Task[_Slot]) -> None:
        if not preparation.cancelled() and preparation.exception() is None:
            self._leave(preparation.result())

    def _leave(self, slot: _Slot) -> None:
        slot.users -= 1
        if slot in self._retired:
            self._retire(slot)
        elif slot.users == 0:
            loop = asyncio.get_running_loop()
            slot.idle_timer = loop.call_later(self._options.idle_seconds, self._retire, slot)

    def _retire(self, slot: _Slot) -> None:
        """Takes a worker out of use, and closes it once its last user has left."""
        if slot in self._slots:
            self._slots.remove(slot)
            self._retired.add(slot)
        if slot.users == 0 and slot in self._retired:
            self._retired.remove(slot)
            closing = asyncio.create_task(slot.worker.close())
            self._closings.add(closing)
            closing.add_done_callback(self._closings.discard)


async def _read_header(worker: Worker, path: Path, document: Document) -> dict[str, Any]:
    reply = await worker.request("header", _IMPORT_SECONDS, path=str(path), text=document.text)
    if reply["errors"]:
        error = reply["errors"][0]
        line = document.position(document.from_bytes(error["offset"]))[0] + 1
        raise SetupError(f"Mend the imports of {path.name}, on line {line}: {error['message']}")
    header: dict[str, Any] = reply["header"]
    return header
