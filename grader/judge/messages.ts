// What `grade` and its workers say to each other. A worker gets a Job, and then a Submission in reply to
// each of its messages, until it has had its turns or the class is done.

import type { Assignment } from "../assignment/assignment";
import type { CheckInfo, SubmissionResult } from "../results/results";
import type { Confinement } from "../sandbox/confine";

export interface Job {
  assignment: Assignment;
  seed: number;
  confinement: Confinement;
  /** How many submissions the worker has room for. Jest must know all its tests before it runs one. */
  turns: number;
  /** Whether type errors are worked out even for full marks. */
  isSelfCheck: boolean;
  reportFolder: string;
  scratchFolder: string;
}

export type WorkerMessage =
  /** The reference has passed these checks. */
  | { kind: "ready"; checks: CheckInfo[] }
  | { kind: "graded"; result: SubmissionResult }
  | { kind: "broken"; message: string };

/** What a worker says unasked, and gets no reply to. */
export type WorkerNews =
  /** Its event loop still turns. */
  | { kind: "alive" }
  /** The result stands, should the worker not survive working out its type errors. */
  | { kind: "scored"; result: SubmissionResult };

export const HEARTBEAT_MS = 500;
