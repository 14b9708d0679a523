// What the judge and a guest say to each other: a line of JSON for each request, and one observation in
// answer, in order. The channel is the guest's real stdin and stdout, which student code never gets: what
// it prints is captured inside the guest and travels in the observation.

import type { Access } from "../types/signature";
import type { ValueType } from "../types/value-type";
import type { Wire } from "../types/wire";

export type Request =
  /** The first request, answered before any student code runs. A batched guest may hold answers back until it runs out of requests. */
  | { op: "install"; code: unknown; outputLimit: number; pause?: string; isBatched: boolean }
  /** Forgets every loaded module and global. `typed` is the input of a `run`, and of the `load` before it. */
  | { op: "reset"; seed: number; setup?: CaseSetup; typed?: string }
  /** A demo ends before any statement in `stopsAt`. With `isStepwise`, the guest pauses before each statement. */
  | { op: "load"; module: string; stopsAt?: Frame[]; isStepwise?: boolean }
  | ({ op: "describe" } & MemberName)
  /** Asks which of the assignment's types a module's class extends or implements. */
  | { op: "classify"; module: string }
  /** Calls the member on each list of arguments, until one call does not return. The cases come last in the line. */
  | ({ op: "call"; cases: Cases } & MemberName & CallWatch & Handles)
  /** Runs the member as a whole program. */
  | ({ op: "run" } & MemberName & RunWatch)
  /** Lets a run that stopped at a pause go on. */
  | ({ op: "resume" } & RunWatch)
  /** One turn in a run of Jest tests. Both ways, `message` is the JSON of a mirror/messages.ts `Message`. */
  | { op: "exchange"; message: string }
  /** Runs the JUnit tests with these ids, or else lists them. It pauses to report its events. Files are in Base64. */
  | {
      op: "test";
      adapters: string[];
      classes: Record<string, string>;
      resources: Record<string, string>;
      testClasses: string[];
      ids?: string[];
    };

export type TestEvent =
  /** `method` has its class, as in "a.DequeTest.addsFirst". */
  | { kind: "found"; id: string; name: string; method: string }
  /** A group of tests begins. */
  | { kind: "entered"; id: string }
  | { kind: "skipped"; id: string }
  | { kind: "started"; id: string; name: string }
  /** From now on the test has this timeout, or none if it is 0. */
  | { kind: "timeout"; milliseconds: number }
  /** It has passed unless there is a `cause`. For a group, that cause is every undecided test's. */
  | {
      kind: "finished";
      id: string;
      cause?: "assertion" | "exception" | "ours";
      error?: string;
      frames?: [className: string, line: number][];
    };

/** A guest finds a required member by its name or, where the language has overloads, by its signature's key. */
export interface MemberName {
  module: string;
  member: string;
  key: string;
  access?: Access;
}

export type Cases = readonly Wire[][];

/** The input, files and random numbers for the one call that follows a reset. */
export interface CaseSetup {
  /** Typed a line at a time. */
  input: string;
  files: NamedText[];
  /** The first random numbers, each from 0 up to 1. */
  random: number[];
  /** Makes the call a whole program, which begins before its module is loaded and may end by exiting. */
  commandLine?: string[];
}

export type NamedText = [name: string, text: string];

/** Objects stay in the guest until the next reset. Each has one number, however often it is returned. */
export interface Handles {
  /** The object whose method is called. */
  on?: number;
  /** A negative number of the judge's choice for the result, so that later calls can use it without waiting for it. */
  as?: number;
  /** The parameters' types and then the result's. Left out if they are all scalars, or arrays or lists of scalars. */
  types?: ValueType[];
  /** Whether the last argument is the array of a rest parameter. */
  hasRest?: boolean;
}

/** What to observe of each call. */
export interface CallWatch {
  value?: boolean;
  argsAfter?: boolean;
  /** Keep all that is printed, and stop the call at the limit. Otherwise only its start is kept. */
  output?: boolean;
  files?: boolean;
}

export interface RunWatch extends Pick<CallWatch, "output"> {
  /** Stop at this pause. */
  pauses: number;
}

/** For a `call`, the outcome and the printed text belong to the call that did not return, if there is one. */
export type Observation = Outcome & {
  /** The guest holds state that a reset cannot clear, such as a thread, so it must be replaced. */
  isDirty?: boolean;
  /** One for each call that returned. */
  results?: CallResult[];
  printed?: string;
  /** Whether it tried to read at the end of its input. */
  ranOut?: boolean;
  /** Whether it tried to read its input after closing it. */
  readClosedInput?: boolean;
  /** Only for an `exchange`. */
  message?: string;
  /** Only for a `test`, and for each `resume` of one. */
  events?: TestEvent[];
  /** Only for a `load`. */
  demo?: Demo;
  /** What the sandbox has refused since the last observation, such as "java.net.Socket", even if the program caught the error. */
  refused?: string[];
  /** How many times the run paused. */
  pauseCount?: number;
  /** If output is kept: for each pause, how much had been printed, and the milliseconds asked for. */
  pauses?: [number, number][];
};

/** The top-level code that follows a file's last required declaration. Nothing that it does fails a check. */
export interface Demo {
  /** The statement at which it ended early or paused, as a place in the student's own text. */
  at?: Frame;
  ending?: "threw" | "exited" | "stopped" | "read";
  /** The processor time that it took, which is not charged to the check. */
  seconds?: number;
}

export interface CallResult {
  value?: Wire;
  argsAfter?: Wire[];
  sharedRows?: SharedRows;
  /** The arguments of each call of a callback that returns nothing. */
  callbacks?: Wire[];
  printed?: string;
  files?: NamedText[];
  /** The exit status of a whole program, unless that is 0. */
  status?: number;
}

export type Outcome =
  | { outcome: "returned" | "paused" }
  /** A `not-callable` member exists, but its declaration does not accept these arguments. */
  | { outcome: "described" | "not-callable"; member: Member }
  | { outcome: "missing"; members: Member[] }
  | { outcome: "classified"; ancestors: string[] }
  /** `kinds` are the names of the exception's class, and of all that it extends. */
  | { outcome: "threw"; error: string; kinds: string[]; frames: Frame[] }
  /** It waits for more input than there is, or asks for it again and again. */
  | { outcome: "input-exhausted"; frames: Frame[] }
  /** From the judge, not a guest: this module did not compile, though others did. */
  | { outcome: "not-compiled" }
  // After any of these the guest is gone.
  | { outcome: "exited"; status: number; frames: Frame[] }
  | { outcome: "output-limit" | "result-too-large" | "timed-out" | "out-of-memory" | "crashed" };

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

/** How many characters the value and the arguments of one result may take, apart from what was printed. */
export const LARGEST_VALUE = 2 * 2 ** 20;

/** A folder may hold as many bytes as may be printed, in this many files. */
export const MAX_FILES = 100;
/** A program that reads this often after the end of its input is in a loop. */
export const MAX_READS_AT_END = 1000;

/** JSON may spend six characters on one that was printed, or written to a file. */
export function longestObservation(outputLimit: number): number {
  return 2 * LARGEST_VALUE + 12 * outputLimit;
}

const FINAL_OUTCOMES = [
  "exited",
  "output-limit",
  "result-too-large",
  "timed-out",
  "out-of-memory",
  "crashed",
];

export function endsGuest({ outcome }: Outcome): boolean {
  return FINAL_OUTCOMES.includes(outcome);
}
