"""Code actions, hover, and the command that finds and offers suggestions."""

import asyncio
from collections.abc import Callable
from typing import Any

from lsprotocol import types

from tender.errors import EXPECTED, InputError
from tender.lsp import hover
from tender.lsp.answers import Answers, Kept, Snapshot
from tender.lsp.applying import STALE, apply
from tender.lsp.client import Client
from tender.lsp.progress import with_progress
from tender.lsp.sites import Guess, guess_site
from tender.suggestion import Answer, Suggestion

SUGGEST = "tender.suggestMethod"
APPLY = "tender.applySuggestion"
ACTION_KIND = types.CodeActionKind.QuickFix
_INVOKED_WAIT_SECONDS = 0.9


class Features:
    def __init__(self, client: Client, answers: Answers) -> None:
        self._client = client
        self._answers = answers

    async def code_actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, only = params.text_document.uri, params.context.only
        found = self._site(uri, params.range.start)
        if found is None or (only and ACTION_KIND not in only and "" not in only):
            return []
        snapshot, site = found
        is_invoked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
        kept = self._answers.cached(snapshot, site)
        if is_invoked and not (kept and kept.answer.is_complete):
            job = self._answers.start(snapshot, site, is_asked=True)
            await asyncio.wait([job], timeout=_INVOKED_WAIT_SECONDS)
            kept = self._answers.cached(snapshot, site)
        elif kept is None and site.is_hole:
            self._answers.start(snapshot, site, is_asked=False)
        commands = [
            types.Command(_title(suggestion), APPLY, arguments=[uri, kept.id, index])
            for index, suggestion in enumerate(kept.answer.suggestions if kept else ())
            if kept and suggestion.step
        ]
        where = types.TextDocumentPositionParams(params.text_document, params.range.start)
        commands.append(types.Command("Suggest method…", SUGGEST, arguments=[where]))
        return [types.CodeAction(c.title, kind=ACTION_KIND, command=c) for c in commands]

    def hover(self, params: types.HoverParams) -> types.Hover | None:
        found = self._site(params.text_document.uri, params.position)
        if found is None:
            return None
        snapshot, site = found
        kept = self._answers.cached(snapshot, site)
        if kept is None:
            if site.is_hole:
                self._answers.start(snapshot, site, is_asked=False)
            return None
        return types.Hover(
            types.MarkupContent(types.MarkupKind.Markdown, hover.render(kept.answer)),
            self._client.range(snapshot.source.document, site.start, site.stop),
        )

    async def suggest(
        self, uri: str, position: types.Position, token: types.ProgressToken | None
    ) -> dict[str, Any] | None:
        """Finds suggestions, with the model if there is one, and offers them."""
        try:
            snapshot = self._answers.snapshots.get(uri)
            if snapshot is None or snapshot.is_spent:
                raise InputError(STALE if snapshot else "Open the file, and ask again.")
            cursor = self._client.offset(snapshot.source.document, position)
            site = guess_site(snapshot.source.document, cursor) or Guess(cursor, cursor)
            kept = await with_progress(
                self._client, token, lambda say: self._find(snapshot, site, say)
            )
        except EXPECTED as error:
            self._client.tell(str(error))
            return None
        if kept.answer.notes:
            self._client.tell(" ".join(kept.answer.notes))
        if self._answers.snapshots.get(uri) is not snapshot:
            self._client.tell(STALE)
            return None
        await self._offer(uri, kept)
        return kept.answer.to_json(self._client.encoding)

    async def _find(self, snapshot: Snapshot, site: Guess, say: Callable[[str], None]) -> Kept:
        engine = self._answers.engine
        kept = self._answers.cached(snapshot, site)
        if kept and kept.answer.is_complete and not engine.settings.model:
            return kept
        self._answers.stop_background()

        def keep(answer: Answer) -> Kept:
            return self._answers.keep(snapshot, site, answer)

        return keep(
            await engine.suggest(
                snapshot.source,
                site.start,
                ask_model=True,
                may_defer=True,
                may_import=True,
                say=say,
                on_local=keep,
            )
        )

    async def _offer(self, uri: str, kept: Kept) -> None:
        suggestions = kept.answer.suggestions
        if not suggestions:
            self._client.tell("No method in the library fits this goal.", types.MessageType.Info)
            return
        titles = [f"{n}. {_title(suggestion)}" for n, suggestion in enumerate(suggestions, 1)]
        choice = await self._client.server.window_show_message_request_async(
            types.ShowMessageRequestParams(
                types.MessageType.Info,
                "Tender: which method should be inserted?",
                [types.MessageActionItem(title) for title in titles],
            )
        )
        if choice and choice.title in titles:
            await apply(self._client, self._answers, uri, kept.id, titles.index(choice.title))

    def _site(self, uri: str, position: types.Position) -> tuple[Snapshot, Guess] | None:
        snapshot = self._answers.snapshots.get(uri)
        if snapshot is None or snapshot.is_spent:
            return None
        document = snapshot.source.document
        site = guess_site(document, self._client.offset(document, position))
        return (snapshot, site) if site else None


def _title(suggestion: Suggestion) -> str:
    findings = suggestion.findings
    not_given = sum(condition.status == "open" for condition in findings.conditions)
    if suggestion.imports:
        return f"{findings.title} (adds an import)"
    remarks = {"template": "template", "advice": "no edit"}
    remark = remarks.get(findings.status, f"{not_given} not given" if not_given else None)
    return f"{findings.title} ({remark})" if remark else findings.title
