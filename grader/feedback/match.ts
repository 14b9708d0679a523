// Decides whether a misconception explains a student's failure. A wrong hint is worse than none.

import type { Hint } from "../results/results";

/** How the student and a misconception did on one call. */
export interface Comparison {
  student: CallVerdict;
  misconception: CallVerdict;
  /** How similar their answers are, from 0 to 1. It is 0 unless both are wrong. */
  likeness: number;
}

export type CallVerdict = "right" | "wrong" | "invalid";

/**
 * The fraction of a misconception's wrong answers that the student must give too. It is lower if each element is
 * judged separately, since the mistake may then affect only some elements, such as one axis.
 */
const MIN_SHARE = { whole: 0.9, byElement: 1 / 3 };
/** The strength of a match that rests only on invalid outputs. Any match with a shared wrong answer beats it. */
const WEAKEST = 0.01;

/** If the misconception's output is invalid, a student with that misconception might get any result. */
export function isExplained({ student, misconception, likeness }: Comparison): boolean {
  return student === "right" || misconception === "invalid" || likeness > 0;
}

/** For a misconception that explains every failing call: the fraction of its wrong answers that the student gives too. */
export function strengthOf(
  comparisons: readonly Comparison[],
  { worksElsewhere, isByElement }: { worksElsewhere: boolean; isByElement: boolean },
): number {
  const wrong = comparisons.filter(({ misconception }) => misconception === "wrong");
  if (wrong.length === 0) return isInvalidOnSameCalls(comparisons, worksElsewhere) ? WEAKEST : 0;
  const share = wrong.reduce((sum, { likeness }) => sum + likeness, 0) / wrong.length;
  return share >= MIN_SHARE[isByElement ? "byElement" : "whole"] ? share : 0;
}

/** Code that is invalid on every call could have any bug, so it must be known to work on some call. */
function isInvalidOnSameCalls(comparisons: readonly Comparison[], worksElsewhere: boolean): boolean {
  const failOnSameCalls = comparisons.every(
    ({ student, misconception }) => (student === "right") === (misconception === "right"),
  );
  const studentHas = (verdict: CallVerdict): boolean =>
    comparisons.some(({ student }) => student === verdict);
  return failOnSameCalls && studentHas("invalid") && (worksElsewhere || studentHas("right"));
}

/** The strongest match, unless a different misconception ties with it. */
export function bestOf(matches: readonly (Hint & { strength: number })[]): Hint | undefined {
  const best = Math.max(0, ...matches.map(({ strength }) => strength));
  if (best === 0) return undefined;
  const [{ misconception, hint }, ...rivals] = matches.filter(({ strength }) => strength === best);
  return rivals.every((rival) => rival.misconception === misconception) ? { misconception, hint } : undefined;
}
