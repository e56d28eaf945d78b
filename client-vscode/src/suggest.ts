/** "Suggest Method…": from the cursor, through the picker, to the insertion. */

import * as vscode from "vscode";

import type { Client } from "./client";
import type { Page } from "./documents";
import { type Item, pick } from "./picker";
import { PreviewPane } from "./preview";
import { report } from "./problems";
import type { Entry, Preview } from "./protocol";
import { Search } from "./search";
import { messageOf } from "./text";

/** An answer such as "No goals are left" comes sooner, and then nothing opens. */
const OPEN_AFTER_MS = 250;
const SLOW_PREVIEW_MS = 150;

export async function suggest(
  client: Client,
  editor: vscode.TextEditor,
  page: Page,
): Promise<void> {
  const search = new Search(client, editor);
  let chosen: Entry | undefined;
  try {
    await search.begun(OPEN_AFTER_MS);
    if (!search.isDone || search.found.listing?.entries.length) {
      chosen = await choose(client, editor, page, search);
    }
  } finally {
    search.dispose();
  }
  const { listing, problem } = search.found;
  if (chosen) {
    await client.ask("tender.applySuggestion", [
      editor.document.uri.toString(),
      chosen.answer,
      chosen.index,
    ]);
  } else if (search.isDone && !listing?.entries.length) {
    const message = ["No method in the library fits this goal.", ...(listing?.notes ?? [])];
    report(problem ?? { message: message.join(" "), isLeanMissing: false });
  }
}

async function choose(
  client: Client,
  editor: vscode.TextEditor,
  page: Page,
  search: Search,
): Promise<Entry | undefined> {
  const pane = await PreviewPane.open(page, editor);
  let previewing: vscode.CancellationTokenSource | undefined;
  const highlight = async ({ entry, message }: Item): Promise<void> => {
    previewing?.cancel();
    const { token } = (previewing = new vscode.CancellationTokenSource());
    if (!entry || message) {
      pane.showMessage(message ?? "");
      return;
    }
    const slow = setTimeout(() => pane.showMessage("Checking the edit…"), SLOW_PREVIEW_MS);
    token.onCancellationRequested(() => clearTimeout(slow));
    const which = [editor.document.uri.toString(), entry.answer, entry.index];
    const { edits, problem } = await client
      .ask<Preview>("tender.previewSuggestion", which, token)
      .catch((error: unknown) => ({ edits: undefined, problem: { message: messageOf(error) } }));
    clearTimeout(slow);
    if (!token.isCancellationRequested) {
      return edits ? pane.showEdits(edits) : pane.showMessage(problem?.message ?? "");
    }
  };
  try {
    return await pick(search, (item) => void highlight(item));
  } finally {
    previewing?.cancel();
    await pane.close();
  }
}
