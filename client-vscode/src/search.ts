/** One request for suggestions, and what it has found so far. */

import { randomUUID } from "node:crypto";

import * as vscode from "vscode";

import type { Client } from "./client";
import { type Found, foundSoFar } from "./protocol";
import { messageOf } from "./text";

export class Search implements vscode.Disposable {
  found: Found = {};
  isDone = false;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly cancellation = new vscode.CancellationTokenSource();

  constructor(client: Client, { document, selection }: vscode.TextEditor) {
    const token = randomUUID();
    const progress = client.onProgress(foundSoFar, token, (found) => this.add(found));
    const where = client.place(document, selection.start);
    void client
      .ask<Found>("tender.listSuggestions", [where, token], this.cancellation.token)
      .catch((error: unknown) => ({ problem: { message: messageOf(error), isLeanMissing: false } }))
      .then((found) => {
        progress.dispose();
        this.isDone = true;
        this.add(found);
      });
  }

  /** Resolves at the first result, or after `ms` without one. */
  async begun(ms: number): Promise<void> {
    return new Promise((resolve) => {
      setTimeout(resolve, ms);
      this.onDidChange(() => (this.isDone || this.found.listing) && resolve());
    });
  }

  dispose(): void {
    this.changed.dispose();
    this.cancellation.cancel();
  }

  private add(found: Found): void {
    if (!this.cancellation.token.isCancellationRequested) {
      this.found = { ...this.found, ...found };
      this.changed.fire();
    }
  }
}
