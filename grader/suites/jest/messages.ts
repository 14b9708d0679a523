// What a worker and its Jest threads say to each other. Jest needs a thread of its own, because a test's call of a
// student's function must block while the worker goes on watching its guests.

import type { MessagePort } from "node:worker_threads";
import type { Config } from "jest";
import type { Scene } from "../scene";

export interface ThreadData {
  config: Config;
  /** The file that stands in for each module that runs in the guest, by the module's name. */
  stubs: Record<string, string>;
  mockedLibraries: string[];
  /** The worker's answers arrive here, and it then sets `signal`. */
  answers: MessagePort;
  signal: Int32Array;
}

/** Starts a run of one test file. */
export interface RunOrder {
  file: string;
  seed: number;
  startTime: number;
  /** Why a module cannot be loaded, by its name. */
  unavailable: Record<string, string>;
}

export interface CollectedTest {
  /** With the names of its `describe` blocks. */
  name: string;
  title: string;
  isSkipped: boolean;
}

/** Tests are numbered in the order of their file. */
export type Report =
  /** The answer is the numbers of the tests to run. */
  | { kind: "collected"; tests: CollectedTest[] }
  /** The answer is the guest's next message, or undefined if the guest has ended. */
  | { kind: "exchange"; message: string }
  /** What runs from now on counts for these tests. */
  | { kind: "enter"; tests: number[] }
  | { kind: "verdict"; test: number; failure?: TestFailure }
  /** The student's code has made it impossible to go on. */
  | { kind: "stop"; outcome: "timed-out" | "crashed" }
  /** `failure` is set if the file did not load. `scene` is set if the run was cut short. */
  | { kind: "done"; failure?: TestFailure; scene?: Scene }
  /** Jest could not be started. */
  | { kind: "fault"; message: string };

export interface TestFailure extends Scene {
  /** An `error` arose in the test's own code, for example because a result was undefined. */
  cause: "assertion" | "student-threw" | "error" | "timeout";
  message: string;
  /** It may have the student's frames. */
  stack: string;
}

/** The global through which a stub loads its module. */
export const LOADER = "plumbline.load";
