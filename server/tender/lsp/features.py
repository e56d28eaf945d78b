"""Code actions, hover, and the commands that find and apply a suggestion."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from lean_bridge.text import Document, Encoding
from tender.errors import EXPECTED, InputError
from tender.lsp import hover
from tender.lsp.answers import Answers, Kept, Snapshot
from tender.lsp.progress import with_progress
from tender.lsp.sites import Guess, guess_site
from tender.suggestion import Answer, Suggestion

SUGGEST = "tender.suggestMethod"
APPLY = "tender.applySuggestion"
ACTION_KIND = types.CodeActionKind.QuickFix
_INVOKED_WAIT_SECONDS = 0.9
_STALE = "The file or its imports changed, so nothing was inserted. Ask Tender again."


class Features:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self.answers = Answers(self._tell)

    @property
    def encoding(self) -> Encoding:
        return Encoding(self._server.server_capabilities.position_encoding or "utf-16")

    def offset(self, document: Document, position: types.Position) -> int:
        return document.offset(position.line, position.character, self.encoding)

    async def code_actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, only = params.text_document.uri, params.context.only
        found = self._site(uri, params.range.start)
        if found is None or (only and ACTION_KIND not in only and "" not in only):
            return []
        snapshot, site = found
        is_invoked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
        kept = self.answers.cached(snapshot, site)
        if is_invoked and not (kept and kept.answer.is_complete):
            job = self.answers.start(snapshot, site, is_asked=True)
            await asyncio.wait([job], timeout=_INVOKED_WAIT_SECONDS)
            kept = self.answers.cached(snapshot, site)
        elif kept is None and site.is_hole:
            self.answers.start(snapshot, site, is_asked=False)
        commands = [
            types.Command(_title(suggestion), APPLY, arguments=[uri, kept.id, index])
            for index, suggestion in enumerate(kept.answer.suggestions if kept else ())
            if kept and suggestion.edits
        ]
        where = types.TextDocumentPositionParams(params.text_document, params.range.start)
        commands.append(types.Command("Suggest method…", SUGGEST, arguments=[where]))
        return [types.CodeAction(c.title, kind=ACTION_KIND, command=c) for c in commands]

    def hover(self, params: types.HoverParams) -> types.Hover | None:
        found = self._site(params.text_document.uri, params.position)
        if found is None:
            return None
        snapshot, site = found
        kept = self.answers.cached(snapshot, site)
        if kept is None:
            if site.is_hole:
                self.answers.start(snapshot, site, is_asked=False)
            return None
        return types.Hover(
            types.MarkupContent(types.MarkupKind.Markdown, hover.render(kept.answer)),
            self._range(snapshot.source.document, site.start, site.stop),
        )

    async def suggest(
        self, uri: str, position: types.Position, token: types.ProgressToken | None
    ) -> dict[str, Any] | None:
        """Finds suggestions, with the model if there is one, and offers them."""
        try:
            snapshot = self.answers.snapshots.get(uri)
            if snapshot is None or snapshot.is_spent:
                raise InputError(_STALE if snapshot else "Open the file, and ask again.")
            cursor = self.offset(snapshot.source.document, position)
            site = guess_site(snapshot.source.document, cursor) or Guess(cursor, cursor)
            kept = await with_progress(
                self._server, token, lambda say: self._find(snapshot, site, say)
            )
        except EXPECTED as error:
            self._tell(str(error))
            return None
        if kept.answer.notes:
            self._tell(" ".join(kept.answer.notes))
        if self.answers.snapshots.get(uri) is not snapshot:
            self._tell(_STALE)
            return None
        await self._offer(uri, kept)
        return kept.answer.to_json(self.encoding)

    async def apply(self, uri: str, answer_id: int, index: int) -> bool:
        snapshot = self.answers.snapshots.get(uri)
        answer = snapshot and snapshot.offered.get(answer_id)
        if not (snapshot and answer and answer.stamp.is_current()) or index >= len(
            answer.suggestions
        ):
            self._tell(_STALE)
            return False
        suggestion = answer.suggestions[index]
        if suggestion.insertion is None:
            self._tell(" ".join([f"{suggestion.findings.title}:", *suggestion.remarks]))
            return False
        # The client may report the change late, and until then nothing may be applied on top.
        spent = self.answers.snapshots[uri] = replace(
            snapshot, answers={}, offered={}, is_spent=True
        )
        edit = self._workspace_edit(uri, snapshot, answer, suggestion)
        result = await self._server.workspace_apply_edit_async(
            types.ApplyWorkspaceEditParams(edit, label=suggestion.findings.title)
        )
        if not result.applied:
            if self.answers.snapshots.get(uri) is spent:
                self.answers.snapshots[uri] = snapshot
            self._tell("The editor did not take the edit. Ask Tender again.")
            return False
        holes = suggestion.insertion.holes()
        if holes and self._supports("window.show_document.support"):
            edited = answer.document.edited(suggestion.edits)
            selection = self._range(edited, holes[0], holes[0] + len("sorry"))
            self._server.window_show_document(
                types.ShowDocumentParams(uri, take_focus=True, selection=selection)
            )
        return True

    async def _find(self, snapshot: Snapshot, site: Guess, say: Callable[[str], None]) -> Kept:
        engine = self.answers.engine
        kept = self.answers.cached(snapshot, site)
        if kept and kept.answer.is_complete and not engine.settings.model:
            return kept
        self.answers.stop_background()

        def keep(answer: Answer) -> Kept:
            return self.answers.keep(snapshot, site, answer)

        return keep(
            await engine.suggest(
                snapshot.source, site.start, ask_model=True, say=say, on_local=keep
            )
        )

    async def _offer(self, uri: str, kept: Kept) -> None:
        suggestions = kept.answer.suggestions
        if not suggestions:
            self._tell("No method in the library fits this goal.", types.MessageType.Info)
            return
        titles = [f"{n}. {_title(suggestion)}" for n, suggestion in enumerate(suggestions, 1)]
        choice = await self._server.window_show_message_request_async(
            types.ShowMessageRequestParams(
                types.MessageType.Info,
                "Tender: which method should be inserted?",
                [types.MessageActionItem(title) for title in titles],
            )
        )
        if choice and choice.title in titles:
            await self.apply(uri, kept.id, titles.index(choice.title))

    def _site(self, uri: str, position: types.Position) -> tuple[Snapshot, Guess] | None:
        snapshot = self.answers.snapshots.get(uri)
        if snapshot is None or snapshot.is_spent:
            return None
        document = snapshot.source.document
        site = guess_site(document, self.offset(document, position))
        return (snapshot, site) if site else None

    def _workspace_edit(
        self, uri: str, snapshot: Snapshot, answer: Answer, suggestion: Suggestion
    ) -> types.WorkspaceEdit:
        document = answer.document
        edits = [
            types.TextEdit(
                self._range(document, edit.start, edit.stop), document.with_own_line_ends(edit.text)
            )
            for edit in suggestion.edits
        ]
        if not self._supports("workspace.workspace_edit.document_changes"):
            return types.WorkspaceEdit(changes={uri: edits})
        versioned = types.OptionalVersionedTextDocumentIdentifier(uri, snapshot.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(versioned, edits)])

    def _range(self, document: Document, start: int, stop: int) -> types.Range:
        ends = (types.Position(*document.position(at, self.encoding)) for at in (start, stop))
        return types.Range(*ends)

    def _supports(self, capability: str) -> bool:
        found: object = self._server.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return bool(found)

    def _tell(self, message: str, kind: types.MessageType = types.MessageType.Warning) -> None:
        # VS Code turns `[text](command:…)` in a notification into a link that runs the command.
        text = f"Tender: {message}".replace("](", "] (")
        self._server.window_show_message(types.ShowMessageParams(kind, text))


def _title(suggestion: Suggestion) -> str:
    findings = suggestion.findings
    not_given = sum(condition.status == "open" for condition in findings.conditions)
    remarks = {"template": "template", "advice": "no edit"}
    remark = remarks.get(findings.status, f"{not_given} not given" if not_given else None)
    return f"{findings.title} ({remark})" if remark else findings.title
