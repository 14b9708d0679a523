// What the server and its page say to each other.

import type { Count, Setting } from "../jest/simulation";

export type Values = Record<string, number | string>;

export interface Setup {
  title: string;
  /** Whose model it is. */
  subject: string;
  stepName: string;
  settings: Record<string, Setting>;
  values: Values;
}

export interface Scene {
  /** Tells this run from a later one, which another tab may have started. */
  run: number;
  step: number;
  state: unknown;
  counts: Count[];
}

export type Reply = Scene | { failure: string };
