"""Applies a suggestion, if the snapshot that it was found for is still the current one."""

from dataclasses import replace

from lsprotocol import types

from tender.errors import EXPECTED, InputError
from tender.lsp.answers import Answers, Snapshot
from tender.lsp.client import Client
from tender.lsp.progress import with_progress
from tender.scaffold.insertion import Insertion
from tender.suggestion import Answer

STALE = "The file or its imports changed, so nothing was inserted. Ask Tender again."


async def apply(client: Client, answers: Answers, uri: str, answer_id: int, index: int) -> bool:
    """Says why whenever it inserts nothing."""
    try:
        snapshot, answer = _current(answers, uri, answer_id)
        if not 0 <= index < len(answer.suggestions):
            raise InputError(STALE)
        suggestion = answer.suggestions[index]
        step, title = suggestion.step, suggestion.findings.title
        if step is None:
            raise InputError(" ".join([f"{title}:", *suggestion.remarks]))
        insertion = suggestion.insertion or await with_progress(
            client, None, lambda say: answers.engine.place(snapshot.source, answer, step, say)
        )
        _current(answers, uri, answer_id)
        await _send(client, answers, uri, insertion, title)
    except EXPECTED as error:
        client.tell(str(error))
        return False
    holes = insertion.holes()
    if holes and client.supports("window.show_document.support"):
        edited = answer.document.edited(insertion.edits)
        selection = client.range(edited, holes[0], holes[0] + len("sorry"))
        client.server.window_show_document(
            types.ShowDocumentParams(uri, take_focus=True, selection=selection)
        )
    return True


def _current(answers: Answers, uri: str, answer_id: int) -> tuple[Snapshot, Answer]:
    snapshot = answers.snapshots.get(uri)
    answer = snapshot.offered.get(answer_id) if snapshot else None
    if not (snapshot and answer and answer.stamp.is_current()):
        raise InputError(STALE)
    return snapshot, answer


async def _send(
    client: Client, answers: Answers, uri: str, insertion: Insertion, label: str
) -> None:
    snapshot = answers.snapshots[uri]
    document = snapshot.source.document
    edits = [
        types.TextEdit(
            client.range(document, edit.start, edit.stop), document.with_own_line_ends(edit.text)
        )
        for edit in insertion.edits
    ]
    if client.supports("workspace.workspace_edit.document_changes"):
        versioned = types.OptionalVersionedTextDocumentIdentifier(uri, snapshot.version)
        change = types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(versioned, edits)])
    else:
        change = types.WorkspaceEdit(changes={uri: edits})
    # The client may report the change late, and until then nothing may be applied on top.
    spent = answers.snapshots[uri] = replace(snapshot, answers={}, offered={}, is_spent=True)
    result = await client.server.workspace_apply_edit_async(
        types.ApplyWorkspaceEditParams(change, label=label)
    )
    if not result.applied:
        if answers.snapshots.get(uri) is spent:
            answers.snapshots[uri] = snapshot
        raise InputError("The editor did not take the edit. Ask Tender again.")
