/** Runs `tender doctor` as the server would be run, and shows its report. */

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { dirname } from "node:path";

import * as vscode from "vscode";

import type { Launch } from "./client";
import { type Page, isLean, wrapped } from "./documents";
import { inEditorTerms } from "./text";

interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

export async function showDoctor({ command, env }: Launch, page: Page): Promise<void> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const lean = [activeTextEditor, ...visibleTextEditors].find((e) => e && isLean(e.document));
  const cwd = lean?.document.uri.scheme === "file" ? dirname(lean.document.fileName) : homedir();
  page.write("Checking… The first run on a toolchain takes about a minute.");
  await vscode.window.showTextDocument(page.uri);
  execFile(command, ["doctor", "--json"], { env, cwd }, (error, stdout, stderr) => {
    const checks = [{ name: "server", ok: true, detail: command }];
    try {
      checks.push(...(JSON.parse(stdout) as { checks: Check[] }).checks);
    } catch {
      checks.push({ name: "doctor", ok: false, detail: stderr || (error?.message ?? stdout) });
    }
    page.write(checks.map(line).join(""));
  });
}

function line({ name, ok, detail }: Check): string {
  const lead = `${ok ? "ok  " : "FAIL"}  ${name.padEnd(11)}`;
  return `${lead}${wrapped(inEditorTerms(detail), 72).join(`\n${" ".repeat(lead.length)}`)}\n`;
}
