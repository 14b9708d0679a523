import type { Cell } from "./cells";
import type { Kind } from "./kinds";
import type { Recording, Turn } from "./recording";
import type { Rule } from "./rules";

export interface Violation {
  rule: Rule;
  problem: string;
  /** The turn that broke the rule. Without one, the start is shown. */
  turn?: Turn;
  /** The cell to mark. */
  at?: Cell;
  /** The kind whose getNumberOf method is wrong. */
  miscounted?: Kind;
}

/** Thrown to end a check's body. `check` turns it into the failure that the student reads. */
export class RuleBroken extends Error {
  constructor(
    readonly recording: Recording,
    readonly violation: Violation,
  ) {
    super(violation.problem);
  }
}

/** Fails the check, if there is a violation. */
export function report(recording: Recording, violation: Violation | undefined): void {
  if (violation) throw new RuleBroken(recording, violation);
}

/** Reports the first turn in which `judge` finds a violation. */
export function eachTurn(recording: Recording, judge: (turn: Turn) => Violation | undefined): void {
  for (const turn of recording.turns) {
    const violation = judge(turn);
    report(recording, violation && { turn, ...violation });
  }
}
