/** The list of methods, which fills as results arrive. */

import * as vscode from "vscode";

import type { Entry, Listing } from "./protocol";
import type { Search } from "./search";
import { inEditorTerms, label } from "./text";

export interface Item extends vscode.QuickPickItem {
  entry?: Entry;
  /** Shown in place of an edit. */
  message?: string;
}

const ICONS = { ready: "check", template: "edit", advice: "info" };

/** Resolves to the chosen entry, or to nothing if the user leaves or there is nothing to choose. */
export async function pick(
  search: Search,
  highlight: (item: Item) => void,
): Promise<Entry | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  picker.matchOnDetail = picker.keepScrollPosition = true;
  let shown: Listing | undefined;
  const refresh = (): void => {
    const { step, listing, problem } = search.found;
    picker.busy = !search.isDone;
    picker.placeholder = picker.busy ? `${step ?? "Starting Lean"}…` : "Choose a method to insert";
    if (search.isDone && !listing?.entries.length) {
      picker.hide();
    } else if (listing && problem) {
      // Closing now would send the user's Enter into their file.
      fill(picker, { ...listing, notes: [problem.message] });
    } else if (listing && listing !== shown) {
      fill(picker, (shown = listing));
    }
  };
  const listener = search.onDidChange(refresh);
  picker.onDidChangeActive(([item]) => item && highlight(item));
  const chosen = await new Promise<Entry | undefined>((resolve) => {
    picker.onDidAccept(() => {
      const entry = picker.selectedItems[0]?.entry;
      if (entry && entry.status !== "advice") {
        resolve(entry);
      }
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
    refresh();
  });
  listener.dispose();
  picker.dispose();
  return chosen;
}

/** The highlighted entry stays as it is, so that Enter inserts what the user was reading. */
function fill(picker: vscode.QuickPick<Item>, { entries, notes }: Listing): void {
  const items = entries.map(entryItem);
  const active = picker.activeItems.find((item) => item.entry);
  if (active) {
    const place = items.findIndex((i) => i.label === active.label && i.detail === active.detail);
    items.splice(place < 0 ? items.length : place, 1, active);
  }
  picker.items = [...items, ...notes.map(noteItem)];
  picker.activeItems = active ? [active] : items.slice(0, 1);
}

function entryItem(entry: Entry): Item {
  return {
    entry,
    iconPath: new vscode.ThemeIcon(ICONS[entry.status]),
    label: label(entry.title),
    detail: label([entry.summary, `target: ${entry.target}`, ...entry.remarks].join(" · ")),
    message: entry.status === "advice" ? entry.remarks.join(" ") : undefined,
  };
}

function noteItem(note: string): Item {
  const message = inEditorTerms(note);
  return { iconPath: new vscode.ThemeIcon("warning"), label: label(message), message };
}
