// Decides whether a misconception explains a student's failure. A wrong hint is worse than none.

import type { Hint } from "../results/results";

/** How the student and a misconception fared on one call. */
export interface Comparison {
  student: CallVerdict;
  misconception: CallVerdict;
  /** From 0 to 1, where both are wrong. */
  likeness: number;
}

export type CallVerdict = "right" | "wrong" | "invalid";

/**
 * Of a misconception's wrong answers, how many the student must give too. Where each element is judged by
 * itself, the mistake may be made in some elements only, such as on one axis.
 */
const LEAST_SHARE = { whole: 0.9, byElement: 1 / 3 };
/** For a match that no wrong answer bears out. Any that one does goes first. */
const WEAKEST = 0.01;

/** Where a misconception derails, a student who made it may have got anything. */
export function isExplained({ student, misconception, likeness }: Comparison): boolean {
  return student === "right" || misconception === "invalid" || likeness > 0;
}

/** For one that explains every failing call: the share of its wrong answers that the student gives too. */
export function strengthOf(
  comparisons: readonly Comparison[],
  { worksElsewhere, isByElement }: { worksElsewhere: boolean; isByElement: boolean },
): number {
  const wrong = comparisons.filter(({ misconception }) => misconception === "wrong");
  if (wrong.length === 0) return isInvalidOnSameCalls(comparisons, worksElsewhere) ? WEAKEST : 0;
  const share = wrong.reduce((sum, { likeness }) => sum + likeness, 0) / wrong.length;
  return share >= LEAST_SHARE[isByElement ? "byElement" : "whole"] ? share : 0;
}

/** Code that derails on every call may do so for any reason, unless it is known to work on others. */
function isInvalidOnSameCalls(comparisons: readonly Comparison[], worksElsewhere: boolean): boolean {
  return (
    comparisons.every(
      ({ student, misconception }) => (student === "right") === (misconception === "right"),
    ) &&
    comparisons.some(({ student }) => student === "invalid") &&
    (worksElsewhere || comparisons.some(({ student }) => student === "right"))
  );
}

/** The strongest, unless a different one is as strong. */
export function bestOf(matches: readonly (Hint & { strength: number })[]): Hint | undefined {
  const most = Math.max(0, ...matches.map(({ strength }) => strength));
  if (most === 0) return undefined;
  const [{ misconception, hint }, ...rivals] = matches.filter(({ strength }) => strength === most);
  return rivals.every((rival) => rival.misconception === misconception) ? { misconception, hint } : undefined;
}
