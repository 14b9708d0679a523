// The messages between the server and its page.

import type { Count, Setting } from "../jest/simulation";

export type Values = Record<string, number | string>;

export interface Setup {
  title: string;
  /** The submission's path, or "the reference". */
  subject: string;
  stepName: string;
  settings: Record<string, Setting>;
  values: Values;
}

export interface Scene {
  /** Distinguishes this run from a later one, which another tab may have started. */
  run: number;
  step: number;
  state: unknown;
  counts: Count[];
}

export type Reply = Scene | { failure: string };
