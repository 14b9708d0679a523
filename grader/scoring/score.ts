import type { Rejection } from "../results/rejection";
import type { CheckInfo, CheckResult, Failure, SubmissionResult } from "../results/results";

export type Identity = Pick<SubmissionResult, "id" | "language" | "hash" | "notes" | "flags">;

/** `share` is the fraction of its points that a check with partial credit earned. */
export type Verdict = (Failure & { share?: number }) | "passed";

const NOT_RUN: Failure = { message: "Not run." };

/** The maximum comes from the assignment's checks. A check with no verdict counts as failed. */
export function scoreGraded(
  { id, language, hash, notes, flags }: Identity,
  checks: readonly CheckInfo[],
  verdicts: ReadonlyMap<string, Verdict>,
): SubmissionResult {
  const results = checks.map((check) => scoreCheck(check, verdicts.get(check.id) ?? NOT_RUN));
  return {
    id,
    language,
    hash,
    status: "graded",
    score: sumPoints(results.map((result) => result.score)),
    maxScore: totalOf(checks),
    notes,
    flags,
    checks: results,
    adjustments: [],
  };
}

export function scoreUngraded(
  identity: Identity,
  checks: readonly CheckInfo[],
  { status, message }: Rejection,
): SubmissionResult {
  const needsPerson = status === "needs-review" || status === "grader-error";
  return { ...scoreGraded(identity, checks, new Map()), status, score: needsPerson ? null : 0, message };
}

/** Rounds away floating-point error, so that 0.1 and 0.2 make 0.3. */
export function sumPoints(points: readonly number[]): number {
  return withoutFloatError(points.reduce((sum, each) => sum + each, 0));
}

/** The total points of checks or adjustments. */
export function totalOf(items: readonly { points: number }[]): number {
  return sumPoints(items.map(({ points }) => points));
}

export function percentOf(score: number, maxScore: number): number {
  return withoutFloatError((score / maxScore) * 100);
}

function withoutFloatError(value: number): number {
  return Number(value.toPrecision(12));
}

function scoreCheck({ id, title, points, hidden }: CheckInfo, verdict: Verdict): CheckResult {
  const rest = { maxScore: points, ...(hidden && { hidden }) };
  if (verdict === "passed") return { id, title, status: "passed", score: points, ...rest };
  const { share = 0, ...failure } = verdict;
  // Rounded down to a hundredth, so that only a passed check gets all its points.
  const score = Math.floor(withoutFloatError(points * share * 100)) / 100;
  return { id, title, status: "failed", score, ...rest, ...failure };
}
