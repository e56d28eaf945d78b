/** Settings and the key, as the variables that the server reads. */

import * as vscode from "vscode";

import { notice } from "./text";

const VARIABLES = {
  top: "TENDER_TOP",
  background: "TENDER_BACKGROUND",
  model: "TENDER_MODEL",
  baseUrl: "TENDER_BASE_URL",
  leanPath: "TENDER_LEAN",
};

export type PathSetting = "serverPath" | "pythonPath" | "leanPath";

/** Empty unless the user has set it, so that Tender's own config file still counts. */
export function setting(name: string): string {
  const values = vscode.workspace.getConfiguration("tender");
  const value = values.get<string | number | boolean>(name);
  return value === values.inspect(name)?.defaultValue ? "" : String(value ?? "").trim();
}

export async function choosePath(name: PathSetting, title: string): Promise<void> {
  const [chosen] = (await vscode.window.showOpenDialog({ title })) ?? [];
  if (chosen) {
    await setPath(name, chosen.fsPath);
  }
}

export async function setPath(name: PathSetting, path: string | undefined): Promise<void> {
  const values = vscode.workspace.getConfiguration("tender");
  await values.update(name, path, vscode.ConfigurationTarget.Global);
}

/** One secret for each endpoint, so that a new endpoint never gets the last one's key. */
function secretName(): string {
  return `key ${setting("baseUrl")}`;
}

export async function askForKey(secrets: vscode.SecretStorage): Promise<void> {
  const name = secretName();
  const endpoint = setting("baseUrl") || "OpenAI, or the endpoint in Tender's config file";
  const key = await vscode.window.showInputBox({
    title: "Tender: Set API Key",
    prompt: notice(`the key for ${endpoint}. Leave it empty to remove the key.`),
    password: true,
    ignoreFocusOut: true,
  });
  if (key !== undefined) {
    await (key.trim() ? secrets.store(name, key.trim()) : secrets.delete(name));
  }
}

export async function environment(secrets: vscode.SecretStorage): Promise<NodeJS.ProcessEnv> {
  const chosen = Object.entries(VARIABLES).map(([name, variable]) => [variable, setting(name)]);
  chosen.push(["TENDER_API_KEY", (await secrets.get(secretName())) ?? ""]);
  const set = Object.fromEntries(chosen.filter(([, value]) => value)) as NodeJS.ProcessEnv;
  return { ...process.env, ...set };
}
