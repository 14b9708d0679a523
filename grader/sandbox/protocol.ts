// What the judge and a guest say to each other: a line of JSON for each request, and one observation in
// answer, in order. The channel is the guest's real stdin and stdout, which student code never gets: what
// it prints is captured inside the guest and travels in the observation.

import type { Wire } from "./values";

export type Request =
  /** First of all. No student code has run when it is answered. A hurried guest may hold later answers back until it runs out of requests. */
  | { op: "install"; code: unknown; outputLimit: number; pause?: string; isHurried: boolean }
  /** Forgets every loaded module and global. */
  | { op: "reset"; seed: number }
  | { op: "load"; module: string }
  | { op: "describe"; module: string; member: string }
  /** Calls it on each list of arguments, until one call does not return. The cases come last in the line. */
  | ({ op: "call"; module: string; member: string; cases: Cases } & CallWatch & Handles)
  /** Runs it as a whole program. */
  | ({ op: "run"; module: string; member: string } & RunWatch)
  /** Lets a run that stopped at a pause go on. */
  | ({ op: "resume" } & RunWatch);

/** Frozen where the same ones will be sent again. */
export type Cases = readonly Wire[][];

/** Objects stay in the guest until the next reset. The judge numbers them, so it need not wait to use one. */
export interface Handles {
  /** The object whose method is called. */
  on?: number;
  /** The number for the object that the first call makes or returns. The others follow it. */
  keepAs?: number;
}

/** What to observe of each call. */
export interface CallWatch {
  value?: boolean;
  argsAfter?: boolean;
  /** Keep all that is printed, and stop the call at the limit. Otherwise only its start is kept. */
  output?: boolean;
}

export interface RunWatch extends Pick<CallWatch, "output"> {
  /** Stop at this pause. */
  pauses: number;
}

/** Of a `call`, the outcome and what was printed are those of the call that did not return, if there is one. */
export type Observation = Outcome & {
  /** The line that it came as, added by the judge. Equal lines are equal observations. */
  line?: string;
  /** Something is left in the guest that only a new one is rid of, such as a thread. */
  isSpent?: boolean;
  /** One for each call that returned. */
  results?: CallResult[];
  printed?: string;
  /** How many times the run paused. */
  pauseCount?: number;
  /** Where output is kept: for each pause, how much had been printed, and the milliseconds asked for. */
  pauses?: [number, number][];
};

/** The answer to most requests that are not calls. */
export const BARE_RETURN = '{"outcome":"returned"}';

export interface CallResult {
  value?: Wire;
  argsAfter?: Wire[];
  sharedRows?: SharedRows;
  printed?: string;
}

export type Outcome =
  | { outcome: "returned" | "paused" }
  /** `unfit` is declared so that it cannot be called with these arguments. */
  | { outcome: "described" | "unfit"; member: Member }
  | { outcome: "missing"; members: Member[] }
  | { outcome: "threw"; error: string; frames: Frame[] }
  // After any of these the guest is gone.
  | { outcome: "exited"; status: number; frames: Frame[] }
  | { outcome: "flooded" | "oversized" | "timed-out" | "out-of-memory" | "crashed" };

/** An argument in which two rows have become one array. */
export type SharedRows = [argument: number, row: number, sameAsRow: number];

/** A place in compiled code, counted from 1. Its language maps it back to the student's line. */
export interface Frame {
  file: string;
  line: number;
  column: number;
}

export interface Member {
  name: string;
  arity: number;
  definedAt?: Frame;
}

/** The most that a value and the arguments may take in one result, beside what was printed. */
export const LARGEST_VALUE = 2 * 2 ** 20;

/** JSON may spend six characters on one that was printed. */
export function longestObservation(outputLimit: number): number {
  return 2 * LARGEST_VALUE + 6 * outputLimit;
}

const FINAL_OUTCOMES = ["exited", "flooded", "oversized", "timed-out", "out-of-memory", "crashed"];

export function endsGuest({ outcome }: Outcome): boolean {
  return FINAL_OUTCOMES.includes(outcome);
}
