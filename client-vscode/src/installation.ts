/** Finds the server, and installs the bundled wheel into an environment of its own. */

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, readdir, writeFile } from "node:fs/promises";
import * as path from "node:path";
import { promisify } from "node:util";

import * as vscode from "vscode";
import which from "which";

import { run, visit, warn } from "./problems";
import { choosePath, setting } from "./settings";
import { messageOf } from "./text";

const execute = promisify(execFile);
const PYTHONS = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 11))";

/** A relative path would let the open folder choose the program. */
async function executable(name: string): Promise<string | undefined> {
  const found = await which(name, { nothrow: true });
  return found && path.isAbsolute(found) ? found : undefined;
}

export class Installation {
  private readonly home: string;
  private readonly receipt: string;
  private installing?: Thenable<boolean>;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.home = path.join(context.globalStorageUri.fsPath, "server");
    this.receipt = path.join(this.home, "wheel.sha256");
  }

  /** An earlier version of the extension installed it. */
  async isOutdated(): Promise<boolean> {
    return (
      existsSync(this.receipt) && (await readFile(this.receipt, "utf8")) !== (await this.digest())
    );
  }

  async findServer(): Promise<string | undefined> {
    const isInstalled = existsSync(this.receipt) && !(await this.isOutdated());
    return executable(setting("serverPath") || (isInstalled ? this.program("tender") : "tender"));
  }

  /** Says why whenever it fails. */
  async install(): Promise<boolean> {
    const title = "Installing Tender's server";
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    this.installing ??= vscode.window.withProgress(options, (_, token) => this.attempt(token));
    try {
      return await this.installing;
    } finally {
      this.installing = undefined;
    }
  }

  private async attempt(token: vscode.CancellationToken): Promise<boolean> {
    const python = await findPython();
    if (!python) {
      warn("Installing the server takes Python 3.11 or later, which was not found.", {
        "Get Python": visit("https://www.python.org/downloads/"),
        "Locate Python…": () =>
          choosePath("pythonPath", "The python executable").then(run("tender.install")),
      });
      return false;
    }
    const abort = new AbortController();
    token.onCancellationRequested(() => abort.abort());
    // Isolated, so that no module in the current folder is imported.
    const module = async (program: string, ...rest: string[]): Promise<void> => {
      const { stdout } = await execute(program, ["-I", "-m", ...rest], { signal: abort.signal });
      this.log.info(stdout);
    };
    try {
      await module(python, "venv", "--clear", this.home);
      const pip = ["pip", "install", "--no-input", "--disable-pip-version-check"];
      await module(this.program("python"), ...pip, await this.wheel());
      await writeFile(this.receipt, await this.digest());
      return true;
    } catch (error) {
      if (!token.isCancellationRequested) {
        this.explain(error);
      }
      return false;
    }
  }

  private explain(error: unknown): void {
    // `venv` gives its reason on standard output, and pip on standard error.
    const { stdout = "", stderr = "" } = error as { stdout?: string; stderr?: string };
    this.log.error(`${messageOf(error)}\n${stdout}`);
    const cause = stderr.trim().split("\n").at(-1) || stdout.split(/\.\s/)[0] || messageOf(error);
    warn(`The server was not installed. ${cause}`, {
      "Try again": run("tender.install"),
      "Show log": () => this.log.show(),
    });
  }

  private program(name: string): string {
    return process.platform === "win32"
      ? path.join(this.home, "Scripts", `${name}.exe`)
      : path.join(this.home, "bin", name);
  }

  private async wheel(): Promise<string> {
    const folder = this.context.asAbsolutePath("dist");
    return path.join(folder, (await readdir(folder)).find((name) => name.endsWith(".whl")) ?? "");
  }

  private async digest(): Promise<string> {
    return createHash("sha256")
      .update(await readFile(await this.wheel()))
      .digest("hex");
  }
}

async function findPython(): Promise<string | undefined> {
  for (const name of setting("pythonPath") ? [setting("pythonPath")] : PYTHONS) {
    const python = await executable(name);
    if (python && (await execute(python, ["-I", "-c", IS_RECENT]).catch(() => undefined))) {
      return python;
    }
  }
  return undefined;
}
