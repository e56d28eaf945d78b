/** Applies the server's edit as a snippet: its exact text, one undo step, and a stop on each hole. */

import * as vscode from "vscode";
import { SnippetTextEdit, TextDocumentEdit } from "vscode-languageclient";
import type { ApplyWorkspaceEditParams, ApplyWorkspaceEditResult } from "vscode-languageclient";

export async function insert(params: ApplyWorkspaceEditParams): Promise<ApplyWorkspaceEditResult> {
  const [change] = params.edit.documentChanges ?? [];
  if (!TextDocumentEdit.is(change)) {
    return { applied: false };
  }
  const { uri, version } = change.textDocument;
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
  // VS Code would apply a stale edit, so nothing may be awaited between here and `applyEdit`.
  if (document?.version !== version) {
    return { applied: false };
  }
  const snippets = change.edits.filter(SnippetTextEdit.is).map(({ range, snippet }) => {
    const { start, end } = range;
    const edit = new vscode.SnippetTextEdit(
      new vscode.Range(start.line, start.character, end.line, end.character),
      new vscode.SnippetString(snippet.value),
    );
    edit.keepWhitespace = true;
    return edit;
  });
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, snippets);
  return { applied: await vscode.workspace.applyEdit(edit) };
}
