/** The connection to one run of the server. */

import { homedir } from "node:os";

import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";

import { LEAN_DOCUMENTS } from "./documents";
import { insert } from "./insertion";
import { Lightbulb } from "./lightbulb";
import { PROTOCOL, actionsChanged } from "./protocol";

/** The extension registers these itself. Its commands must exist while no server runs. */
const OWN_FEATURES = new Set<string>([lsp.ExecuteCommandRequest.method, lsp.HoverRequest.method]);

export interface Launch {
  command: string;
  env: NodeJS.ProcessEnv;
}

export class Client extends lsp.LanguageClient {
  constructor({ command, env }: Launch, log: vscode.LogOutputChannel, onClosed: () => void) {
    const lightbulb = new Lightbulb();
    const server = { command, args: ["serve"], options: { env, cwd: homedir() } };
    super("tender", "Tender", server, {
      documentSelector: LEAN_DOCUMENTS,
      outputChannel: log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
        closed: () => {
          onClosed();
          return { action: lsp.CloseAction.DoNotRestart, handled: true };
        },
      },
      middleware: {
        provideCodeActions: lightbulb.provideCodeActions,
        workspace: { handleApplyEdit: insert },
      },
    });
    this.onNotification(actionsChanged, () => lightbulb.refresh());
  }

  get speaksProtocol(): boolean {
    const commands = this.initializeResult?.capabilities.executeCommandProvider?.commands;
    return commands?.includes("tender.listSuggestions") ?? false;
  }

  async ask<T>(command: string, values: unknown[], token?: vscode.CancellationToken): Promise<T> {
    const params = { command, arguments: values };
    return (await this.sendRequest(lsp.ExecuteCommandRequest.type, params, token)) as T;
  }

  place(document: vscode.TextDocument, position: vscode.Position): lsp.TextDocumentPositionParams {
    return this.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
  }

  override registerFeature(feature: lsp.StaticFeature | lsp.DynamicFeature<unknown>): void {
    if (!("registrationType" in feature && OWN_FEATURES.has(feature.registrationType.method))) {
      super.registerFeature(feature);
    }
  }

  /** One failure is logged several times, and must not be shown as many. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }

  protected override fillInitializeParams(params: lsp.InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { tender: PROTOCOL };
  }
}
