// What is recorded of an ocean as it runs. The checks judge these recordings.

import type { StudentObject } from "plumbline";
import type assignment from "../assignment.json";
import type { Cell } from "./cells";
import type { Kind } from "./kinds";
import type { Setup } from "./setup";

export type Ocean = StudentObject<typeof assignment, "Ocean">;

export interface Student {
  Ocean: (rows: number, columns: number) => Promise<Ocean>;
}

/** The cells that hold each kind, and what the ocean says their numbers are. */
export type Frame = Record<Kind, Cell[]> & { counts: Partial<Record<Kind, number>> };

export type Restock = [kind: Kind, number: number];
export type Action = "step" | Restock;

/** One action: a step, unless it has a `call`. */
export interface Turn {
  /** How many steps have been played, this one included. */
  number: number;
  before: Frame;
  after: Frame;
  call?: { restock: Restock; text: string; returned: boolean };
}

export interface Recording {
  setup: Setup;
  cells: Cell[];
  start: Frame;
  turns: Turn[];
  /** False if a little fish and an alga may have been placed in one cell, after which the algae are not judged. */
  isSettled: boolean;
}
