import type { Adjustment, Flag, SubmissionResult } from "../results/results";
import { totalOf } from "../scoring/score";

export const FLAG_LABELS: Record<Flag["kind"], string> = {
  "other-file": "another file graded",
  "passed-over": "work in another file",
  "other-work": "none of the required methods",
  refused: "refused by the sandbox",
};

/** Includes the id, since two students may have the same name. */
export function labelOf({ id, name }: Pick<SubmissionResult, "id" | "name">): string {
  return name === undefined || name === id ? id : `${name} (${id})`;
}

/** Short tags for anything unusual about how a submission was scored. */
export function tagsOf(submission: SubmissionResult): string[] {
  const { markedLate, attempts = [], adjustments, score, flags = [] } = submission;
  const isSet = adjustments.some((each) => each.score !== undefined);
  return [
    ...new Set(flags.map(({ kind }) => FLAG_LABELS[kind])),
    markedLate && "LATE",
    attempts.length > 1 && `${attempts.length} attempts`,
    adjustments.length > 0 &&
      score !== null &&
      (isSet ? "set by hand" : `adjusted ${signed(totalOf(adjustments))}`),
  ].filter((tag) => typeof tag === "string");
}

/** An adjustment's effect, such as "+2" or "set to 45". */
export function effectOf({ points, score }: Adjustment): string {
  return score === undefined ? signed(points) : `set to ${score}`;
}

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}
