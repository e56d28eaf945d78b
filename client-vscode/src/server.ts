/** Starts the server, restarts it a bounded number of times, and says when it cannot. */

import { setTimeout as delay } from "node:timers/promises";

import * as vscode from "vscode";

import { Client, type Launch } from "./client";
import type { Installation } from "./installation";
import { type Remedies, report, run, warn } from "./problems";
import { type ServerStatus, statusChanged } from "./protocol";
import { choosePath, environment, setting } from "./settings";
import type { StatusItem } from "./status";

const MOST_RESTARTS = 3;
const CRASH_WINDOW_MS = 5 * 60_000;
const START_MS = 60_000;

export class Server {
  running?: Client;
  private current?: Promise<Client | undefined>;
  private crashes: number[] = [];
  private readonly reported = new Set<string>();

  constructor(
    private readonly installation: Installation,
    private readonly secrets: vscode.SecretStorage,
    private readonly status: StatusItem,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  get isWanted(): boolean {
    return this.current !== undefined;
  }

  /** Tries once, however many files ask. */
  async start(): Promise<Client | undefined> {
    return (this.current ??= this.connect());
  }

  /** For a user's command, which is worth another try after a failure. */
  async require(): Promise<Client | undefined> {
    if (!this.isWanted) {
      return this.start();
    }
    const client = await this.current;
    return client?.isRunning() ? client : this.restart();
  }

  async restart(): Promise<Client | undefined> {
    return (this.current = this.stop().then(() => this.connect()));
  }

  async stop(): Promise<void> {
    const client = await this.current;
    this.running = undefined;
    await close(client);
  }

  /** Offers to install a server that is missing. */
  async launch(): Promise<Launch | undefined> {
    const command = await this.installation.findServer();
    if (command) {
      return { command, env: await environment(this.secrets) };
    }
    const chosen = setting("serverPath");
    const locate = (): Promise<void> => choosePath("serverPath", "The tender executable");
    if (chosen) {
      this.fail(`The server was not found. tender.serverPath is ${chosen}.`, {
        "Use the bundled server": run("tender.install"),
        "Locate tender…": locate,
      });
    } else if (await this.installation.isOutdated()) {
      this.fail("The server is out of date.", { Update: run("tender.install") });
    } else {
      this.fail(
        "The server is not installed. Installing it downloads its Python packages into an " +
          "environment of its own.",
        { Install: run("tender.install"), "Locate tender…": locate },
      );
    }
    return undefined;
  }

  private async connect(): Promise<Client | undefined> {
    this.status.starting();
    const launch = await this.launch();
    if (!launch) {
      return undefined;
    }
    const client: Client = new Client(launch, this.log, () => this.closed(client));
    client.onNotification(statusChanged, (status) => this.show(status));
    const started = client.start().catch(() => undefined);
    await Promise.race([started, delay(START_MS, undefined, { ref: false })]);
    if (client.isRunning() && client.speaksProtocol) {
      this.status.ready();
      return (this.running = client);
    }
    const fault = client.isRunning() ? "does not fit this extension" : "did not start";
    await close(client);
    this.fail(`The server ${fault}. It is ${launch.command}.`, {
      "Use the bundled server": run("tender.install"),
      "Show log": () => this.log.show(),
    });
    return undefined;
  }

  private closed(client: Client): void {
    if (client !== this.running) {
      return;
    }
    const now = Date.now();
    this.crashes = [...this.crashes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    this.running = undefined;
    if (this.crashes.length <= MOST_RESTARTS) {
      this.current = this.connect();
      return;
    }
    this.current = Promise.resolve(undefined);
    this.crashes = [];
    this.fail(
      `The server keeps crashing. It was restarted ${MOST_RESTARTS} times, and is now stopped.`,
      {
        Restart: run("tender.restart"),
        "Show log": () => this.log.show(),
      },
    );
  }

  private show({ step, problem }: ServerStatus): void {
    if (step) {
      this.status.working(step);
    } else if (problem) {
      this.status.problem(problem.message);
    } else {
      this.status.ready();
    }
    // Other problems, such as a half-typed import, pass too quickly for a notification.
    if (problem?.isLeanMissing && !this.reported.has(problem.message)) {
      this.reported.add(problem.message);
      report(problem);
    }
  }

  private fail(message: string, remedies: Remedies): void {
    this.status.problem(message);
    warn(message, remedies);
  }
}

/** `stop` fails on a server that hangs or never started, and ends its process all the same. */
async function close(client: Client | undefined): Promise<void> {
  await client?.stop().catch(() => undefined);
}
