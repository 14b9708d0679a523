// What a command and its workers send each other, as JSON. A worker gets one Job and, once it is ready, tasks.

import type { CheckInfo } from "../results/results";
import type { RunSettings } from "../runner/program-runner";

export interface Job extends RunSettings {
  seed: number;
  scratchFolder: string;
  /** The names of a few submitted files, so that a worker can start the compiler that they will need. */
  sampleFiles?: string[];
}

/** A call of one of the functions that the worker serves. */
export interface Task {
  id: number;
  name: string;
  args: unknown[];
}

export type WorkerMessage =
  /** Its event loop is not blocked. */
  | { kind: "heartbeat" }
  /** The specs have loaded, and the reference has passed them. */
  | { kind: "ready"; checks: CheckInfo[] }
  | { kind: "broken"; message: string }
  /** A fault of the assignment that costs no score. */
  | { kind: "warning"; message: string }
  | { kind: "result"; id: number; value: unknown };

export const HEARTBEAT_MS = 500;
