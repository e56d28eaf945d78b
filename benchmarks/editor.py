"""A small editor that drives the real server over stdio, for benchmarks and tests."""

import asyncio
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lsprotocol import types
from pytest_lsp import LanguageClient, make_test_lsp_client

TENDER = Path(sys.executable).with_name("tender")


@dataclass
class Editor:
    client: LanguageClient
    uri: str
    version: int = 0
    applied: list[types.WorkspaceEdit] = field(default_factory=list)
    offers: list[list[str]] = field(default_factory=list)
    choice: int | None = None
    """Which of the offered suggestions the user picks."""

    @property
    def document(self) -> types.TextDocumentIdentifier:
        return types.TextDocumentIdentifier(self.uri)

    def open(self, text: str) -> None:
        item = types.TextDocumentItem(self.uri, "lean4", self.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, text: str, start: types.Position, end: types.Position | None = None) -> None:
        self.version += 1
        change = types.TextDocumentContentChangePartial(types.Range(start, end or start), text)
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    async def actions(
        self, position: types.Position, invoked: bool = False, only: list[str] | None = None
    ) -> list[Any]:
        kinds = types.CodeActionTriggerKind
        context = types.CodeActionContext([], only, kinds.Invoked if invoked else kinds.Automatic)
        params = types.CodeActionParams(self.document, types.Range(position, position), context)
        return list(await self.client.text_document_code_action_async(params) or [])

    async def hover(self, position: types.Position) -> Any:
        return await self.client.text_document_hover_async(
            types.HoverParams(self.document, position)
        )

    async def run(self, command: types.Command) -> Any:
        return await self.client.workspace_execute_command_async(
            types.ExecuteCommandParams(command.command, command.arguments)
        )

    def suggest_command(self, position: types.Position) -> types.Command:
        where = types.TextDocumentPositionParams(self.document, position)
        return types.Command("Suggest", "tender.suggestMethod", arguments=[where])

    async def suggest(self, position: types.Position) -> Any:
        return await self.run(self.suggest_command(position))


@asynccontextmanager
async def open_editor(
    env: Mapping[str, str] | None = None, encoding: str = "utf-16", path: Path | None = None
) -> AsyncIterator[Editor]:
    client = make_test_lsp_client()
    # lsprotocol reads any action that has a command as a bare command.
    converter = client.protocol._converter
    converter.register_structure_hook(
        types.Command | types.CodeAction, lambda raw, _: converter.structure(raw, types.CodeAction)
    )
    editor = Editor(client, (path or Path(tempfile.gettempdir(), "Unsaved.lean")).as_uri())

    @client.feature(types.WORKSPACE_APPLY_EDIT)
    def apply_edit(params: types.ApplyWorkspaceEditParams) -> types.ApplyWorkspaceEditResult:
        editor.applied.append(params.edit)
        return types.ApplyWorkspaceEditResult(applied=True)

    @client.feature(types.WINDOW_SHOW_MESSAGE_REQUEST)
    def choose(params: types.ShowMessageRequestParams) -> types.MessageActionItem | None:
        items = params.actions or []
        editor.offers.append([item.title for item in items])
        return None if editor.choice is None else items[editor.choice]

    await client.start_io(str(TENDER), "serve", "--stdio", env={**os.environ, **(env or {})})
    capabilities = types.ClientCapabilities(
        general=types.GeneralClientCapabilities(position_encodings=[encoding]),
        workspace=types.WorkspaceClientCapabilities(
            apply_edit=True,
            workspace_edit=types.WorkspaceEditClientCapabilities(document_changes=True),
        ),
        window=types.WindowClientCapabilities(
            work_done_progress=True, show_document=types.ShowDocumentClientCapabilities(True)
        ),
    )
    await client.initialize_session(types.InitializeParams(capabilities))
    try:
        yield editor
    finally:
        if not client.stopped:
            await asyncio.wait_for(client.shutdown_session(), 30)
        await client.stop()  # type: ignore[no-untyped-call]
