// What `grade` and its workers say to each other. A worker gets a Job and, once it has loaded the specs, tasks.

import type { CheckInfo, SubmissionResult } from "../results/results";
import type { Confinement } from "../sandbox/confine";
import type { Exam } from "../grading/exam";

export interface Job extends Pick<Exam, "assignment" | "seed"> {
  /** The bundle of the Jest environment that answers its tasks. */
  environment: string;
  confinement: Confinement;
  /** How many guests a worker starts while Jest starts, which keeps only one core busy. */
  earlyGuests: number;
  /** The names of a few of the class's files. */
  glimpse: string[];
  /** Whether type errors are worked out whatever the score. */
  isAlone: boolean;
  reportFolder: string;
  scratchFolder: string;
}

/** For `grade`, a submission. */
export interface Task {
  id: string;
}

export type WorkerMessage =
  /** Its event loop still turns. */
  | { kind: "alive" }
  /** It takes tasks from now on, but keeps its answers until the reference has passed. */
  | { kind: "loaded"; checks: CheckInfo[] }
  | { kind: "proven" }
  | { kind: "broken"; message: string }
  /** A fault of the assignment that costs no score. */
  | { kind: "warning"; message: string }
  /** This stands, should the worker not survive working out the type errors. */
  | { kind: "scored"; result: SubmissionResult }
  | { kind: "answered"; id: string; answer: unknown };

export const HEARTBEAT_MS = 500;

export function tellParent(message: WorkerMessage): Promise<unknown> {
  return new Promise((sent) => process.send!(message, sent));
}

/** Only a spec that waits for ever gets this far: a guest's own limits end a check long before. */
export const SPEC_TIMEOUT_MS = 30 * 60_000;
