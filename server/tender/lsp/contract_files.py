"""Watches the user's and the projects' contracts, and shows their faults as diagnostics."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from lsprotocol import types

from tender.errors import FileError
from tender.library.loading import Library
from tender.lsp.client import Client


class ContractFiles:
    def __init__(self, client: Client, reload: Callable[[], None]) -> None:
        """`reload` must read the libraries again, and so call `loaded` for each."""
        self._client = client
        self._reload = reload
        self._watchers: dict[Path, asyncio.Task[None]] = {}
        self._closing = asyncio.Event()
        self._libraries: list[Library] = []
        self._faults: dict[Path, set[tuple[int, str]]] = {}

    def loaded(self, library: Library) -> None:
        self._libraries.append(library)
        self.report(library, library.problems)
        for root in library.roots:
            if root not in self._watchers or self._watchers[root].done():
                self._watchers[root] = asyncio.create_task(self._watch(root))

    def report(self, library: Library, faults: Iterable[FileError]) -> None:
        if library not in self._libraries:  # its files have changed since
            return
        for fault in faults:
            known = self._faults.setdefault(fault.path, set())
            if (fault.line, fault.reason) not in known:
                known.add((fault.line, fault.reason))
                self._publish(fault.path)

    async def close(self) -> None:
        self._closing.set()
        await asyncio.gather(*self._watchers.values())

    async def _watch(self, root: Path) -> None:
        from watchfiles import awatch

        with suppress(FileNotFoundError):
            async for _ in awatch(root, stop_event=self._closing):
                mended, self._faults, self._libraries = list(self._faults), {}, []
                self._reload()
                for path in mended:
                    if path not in self._faults:
                        self._publish(path)
                if not root.is_dir():
                    return

    def _publish(self, path: Path) -> None:
        diagnostics = [
            types.Diagnostic(
                types.Range(types.Position(line - 1, 0), types.Position(line, 0)),
                message=reason,
                severity=types.DiagnosticSeverity.Error,
                source="Tender",
            )
            for line, reason in sorted(self._faults.get(path, ()))
        ]
        self._client.server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(path.as_uri(), diagnostics)
        )
