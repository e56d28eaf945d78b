/** Which documents are Lean's, and the read-only ones that Tender shows. */

import * as vscode from "vscode";

// The language id exists only with the Lean extension.
export const LEAN_DOCUMENTS = [
  { scheme: "file", language: "lean4" },
  { scheme: "untitled", language: "lean4" },
  { scheme: "file", pattern: "**/*.lean" },
];

export function isLean(document: vscode.TextDocument): boolean {
  return vscode.languages.match(LEAN_DOCUMENTS, document) > 0;
}

/** Its scheme is its own, so neither Lean's server nor Tender's reads it. */
export class Page implements vscode.TextDocumentContentProvider, vscode.Disposable {
  readonly uri: vscode.Uri;
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly registration: vscode.Disposable;
  private text = "";

  constructor(scheme: string, title: string) {
    this.uri = vscode.Uri.from({ scheme, path: title });
    this.registration = vscode.workspace.registerTextDocumentContentProvider(scheme, this);
  }

  provideTextDocumentContent(): string {
    return this.text;
  }

  write(text: string): void {
    this.text = text;
    this.changed.fire(this.uri);
  }

  dispose(): void {
    this.registration.dispose();
  }
}

/** A page does not wrap its own lines. */
export function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}
