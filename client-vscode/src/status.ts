/** The status bar item, shown beside a Lean file. */

import * as vscode from "vscode";

import { isLean } from "./documents";
import { inEditorTerms, label } from "./text";

const LONGEST = 48;

export class StatusItem implements vscode.Disposable {
  // Last on the left, where a change of width moves nothing else.
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Left,
    -100,
  );
  private readonly listener = vscode.window.onDidChangeVisibleTextEditors(() => this.reveal());

  constructor() {
    this.item.name = "Tender";
    this.item.command = "tender.doctor";
  }

  starting(): void {
    this.set("loading~spin", "starting", "The server is starting.");
  }

  ready(): void {
    this.set("check", "ready", "Click to check the set-up.");
  }

  working(step: string): void {
    this.set("loading~spin", "working", step);
  }

  problem(message: string): void {
    const [cause = ""] = message.split(/\.(?:\s|$)/);
    const brief = cause.length > LONGEST ? `${cause.slice(0, LONGEST - 1)}…` : cause;
    this.set("warning", brief, inEditorTerms(message));
    this.item.backgroundColor = new vscode.ThemeColor("statusBarItem.warningBackground");
  }

  dispose(): void {
    this.listener.dispose();
    this.item.dispose();
  }

  private set(icon: string, state: string, tooltip: string): void {
    this.item.text = `$(${icon}) Tender: ${label(state)}`;
    this.item.tooltip = tooltip;
    this.item.backgroundColor = undefined;
    this.reveal();
  }

  private reveal(): void {
    if (
      this.item.text &&
      vscode.window.visibleTextEditors.some((editor) => isLean(editor.document))
    ) {
      this.item.show();
    } else {
      this.item.hide();
    }
  }
}
