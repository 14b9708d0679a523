// Which of a student's attempts counts.

import type { Policy } from "../assignment/policy";
import { writeTime } from "../common/time";
import { showTime } from "../common/words";
import { Rejection } from "../results/rejection";
import type { Adjustment, AttemptResult, CheckInfo, SubmissionResult } from "../results/results";
import { adjust, BY_HAND, withPending } from "./adjust";
import { type Admission, latePenaltyOf, whyNotGraded } from "./admission";
import { scoreUngraded, sumPoints } from "./score";

export interface Tried {
  time?: number;
  admission: Admission;
  /** Where it was accepted. */
  result?: SubmissionResult;
}

interface Scored extends Tried {
  result: SubmissionResult;
  /** What it would have with full marks. */
  ceiling: number;
}

/** A student's result, from their attempts in order of time and the marks that people gave them. */
export function countAttempts(
  id: string,
  attempts: readonly Tried[],
  checks: readonly CheckInfo[],
  policy: Policy,
  marks: readonly Adjustment[] = [],
): SubmissionResult {
  const all = attempts.map((attempt) =>
    attempt.result ? penalised(attempt, attempt.result, policy) : attempt,
  );
  const accepted = all.filter((attempt): attempt is Scored => attempt.result !== undefined);
  const contenders = policy.counts === "last" ? accepted.slice(-1) : accepted;
  const scored = contenders.filter(({ result }) => result.score !== null);
  const highest = Math.max(...scored.map(({ result }) => result.score!));
  const best = scored.findLast(({ result }) => result.score === highest);
  const unscored = contenders.filter(
    (each) =>
      each.result.score === null &&
      (each.ceiling > highest || (each.ceiling === highest && all.indexOf(each) > all.indexOf(best!))),
  );
  const ourFault = unscored.findLast(({ result }) => result.status === "grader-error");
  const open = ourFault ?? unscored.at(-1);
  const chosen = open
    ? undecided(open, accepted.length, policy)
    : (best?.result ?? tooLate(id, all[0], checks, policy));
  const result = ourFault ? withPending(chosen, marks) : adjust(chosen, marks);
  const isSetByHand = result.score !== null && marks.some(({ score }) => score !== undefined);

  const reasonFor = (attempt: Tried): string => {
    const { admission, result: own } = attempt;
    if (admission.kind !== "accepted") return whyNotGraded(admission, policy);
    const penalty = own!.adjustments.map(({ reason }) => ` It was ${reason}.`).join("");
    if (!contenders.includes(attempt as Scored))
      return `The last attempt counts, and this is an earlier one.${penalty}`;
    if (isSetByHand)
      return own!.score === null ? BY_HAND : `Your instructor's score counts instead.${penalty}`;
    if (own!.score === null)
      return open ? "It has no score yet." : "It has no score, but could not have counted.";
    if (attempt !== best)
      return `${own!.score === highest ? "A later attempt scored as much." : "Another attempt scored more."}${penalty}`;
    if (open) return `The best so far, but one with no score yet could count instead.${penalty}`;
    if (accepted.length === 1) return `It counts.${penalty}`;
    return `It counts, as the ${policy.counts === "last" ? "last attempt" : "most recent of the highest-scoring"}.${penalty}`;
  };
  const record = all.every(({ time }) => time !== undefined)
    ? all.map((attempt): AttemptResult => ({
        submittedAt: writeTime(attempt.time!, policy.timezone),
        score: attempt.result?.score ?? null,
        counted: attempt === best && !open,
        reason: reasonFor(attempt),
      }))
    : undefined;

  return { ...result, id, attempts: record };
}

function penalised(attempt: Tried, result: SubmissionResult, policy: Policy): Scored {
  const { maxScore, score } = result;
  const daysLate = attempt.admission.kind === "accepted" ? attempt.admission.daysLate : 0;
  const penaltyOn = (earned: number): SubmissionResult["adjustments"] =>
    latePenaltyOf(daysLate, { score: earned, maxScore }, policy);
  const after = (earned: number): number =>
    sumPoints([earned, ...penaltyOn(earned).map(({ points }) => points)]);
  return {
    ...attempt,
    ceiling: after(maxScore),
    result: score === null ? result : { ...result, score: after(score), adjustments: penaltyOn(score) },
  };
}

function undecided({ result, time }: Scored, accepted: number, { timezone }: Policy): SubmissionResult {
  if (accepted === 1) return result;
  const which = time === undefined ? "An attempt" : `The attempt of ${showTime(writeTime(time, timezone))}`;
  return {
    ...result,
    status: "needs-review",
    message: `${which} could count, and has no score. ${result.message}`,
  };
}

function tooLate(
  id: string,
  { admission }: Tried,
  checks: readonly CheckInfo[],
  policy: Policy,
): SubmissionResult {
  const why = admission.kind === "accepted" ? "" : whyNotGraded(admission, policy);
  return scoreUngraded({ id, language: null, hash: null, notes: [] }, checks, new Rejection("late", why));
}
