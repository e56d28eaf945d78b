/** What the server adds to LSP for this extension. `docs/editors.md` describes it. */

import { NotificationType, NotificationType0, ProgressType } from "vscode-languageclient";
import type { TextEdit } from "vscode-languageclient";

export const PROTOCOL = 1;

export interface Problem {
  message: string;
  isLeanMissing: boolean;
}

export interface Entry {
  answer: number;
  index: number;
  title: string;
  status: "ready" | "template" | "advice";
  summary: string;
  target: string;
  remarks: string[];
}

export interface Listing {
  entries: Entry[];
  notes: string[];
}

export interface Found {
  step?: string;
  listing?: Listing;
  problem?: Problem;
}

export interface Preview {
  edits?: TextEdit[];
  problem?: Problem;
}

export interface ServerStatus {
  step: string | null;
  problem: Problem | null;
}

export const foundSoFar = new ProgressType<Found>();
export const statusChanged = new NotificationType<ServerStatus>("tender/status");
export const actionsChanged = new NotificationType0("tender/actionsChanged");
