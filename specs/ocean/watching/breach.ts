import type { Cell } from "./cells";
import type { Kind } from "./kinds";
import type { Film, Turn } from "./recording";
import type { Rule } from "./rules";

export interface Breach {
  rule: Rule;
  problem: string;
  /** The turn that broke the rule. Without one, the start is shown. */
  turn?: Turn;
  /** The cell to mark. */
  at?: Cell;
  /** The kind whose getNumberOf method is wrong. */
  miscounted?: Kind;
}

/** Ends a check's body. `check` turns it into the failure that the student reads. */
export class Broken extends Error {
  constructor(
    readonly film: Film,
    readonly breach: Breach,
  ) {
    super(breach.problem);
  }
}

/** Fails the check, if there is a breach. */
export function report(film: Film, breach: Breach | undefined): void {
  if (breach) throw new Broken(film, breach);
}

/** Reports the first turn in which `judge` finds a breach. */
export function eachTurn(film: Film, judge: (turn: Turn) => Breach | undefined): void {
  for (const turn of film.turns) {
    const breach = judge(turn);
    report(film, breach && { turn, ...breach });
  }
}
