/** The server's hover, which may wait: VS Code shows Lean's own meanwhile. */

import * as vscode from "vscode";
import { type Hover, HoverRequest } from "vscode-languageclient";

import type { Client } from "./client";
import { LEAN_DOCUMENTS } from "./documents";

export function registerHover(current: () => Client | undefined): vscode.Disposable {
  const provider: vscode.HoverProvider = {
    async provideHover(document, position, token) {
      const client = current();
      const hover = await client
        ?.ask<Hover | null>("tender.awaitHover", [client.place(document, position)], token)
        .catch((error: unknown) =>
          client.handleFailedRequest(HoverRequest.type, token, error, null),
        );
      return client?.protocol2CodeConverter.asHover(hover);
    },
  };
  let registration = vscode.languages.registerHoverProvider(LEAN_DOCUMENTS, provider);
  // The latest provider is shown first, and Lean's account of `sorry` alone fills a hover.
  // Lean has registered its own by the time that it warns of a hole.
  const listener = vscode.languages.onDidChangeDiagnostics(() => {
    const earlier = registration;
    registration = vscode.languages.registerHoverProvider(LEAN_DOCUMENTS, provider);
    earlier.dispose();
  });
  return vscode.Disposable.from(listener, { dispose: () => void registration.dispose() });
}
