/** Tells the user of a problem, with the actions that mend it. */

import * as vscode from "vscode";

import type { Problem } from "./protocol";
import { choosePath } from "./settings";
import { notice } from "./text";

export type Remedies = Record<string, () => Thenable<unknown> | void>;

export function run(command: string): () => Thenable<unknown> {
  return () => vscode.commands.executeCommand(command);
}

export function visit(address: string): () => Thenable<unknown> {
  return () => vscode.env.openExternal(vscode.Uri.parse(address));
}

/** Returns at once, since a notification may never be answered. */
export function warn(message: string, remedies: Remedies = {}): void {
  void vscode.window
    .showWarningMessage(notice(message), ...Object.keys(remedies))
    .then((choice) => choice && remedies[choice]?.());
}

export function report(problem: Problem): void {
  const remedies = {
    "Install Lean": installLean,
    "Locate lean…": () => choosePath("leanPath", "The lean executable"),
  };
  warn(problem.message, problem.isLeanMissing ? remedies : {});
}

async function installLean(): Promise<void> {
  const installer = "lean4.setup.installLean";
  if ((await vscode.commands.getCommands()).includes(installer)) {
    await run(installer)();
    await run("tender.restart")();
  } else {
    await visit("https://lean-lang.org/install/")();
  }
}
