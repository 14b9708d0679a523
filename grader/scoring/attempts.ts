// Decides which of a student's attempts counts.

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
  /** Set if the attempt was accepted. */
  result?: SubmissionResult;
}

interface Scored extends Tried {
  result: SubmissionResult;
  /** Its score after the late penalty, if it had earned full marks. */
  ceiling: number;
}

interface Ranking {
  accepted: Scored[];
  /** The accepted attempts that the policy allows to count. */
  candidates: Scored[];
  /** The latest of the highest-scoring candidates. */
  best?: Scored;
  /** A candidate that has no score, but could count instead of `best`. */
  pending?: Scored;
}

/** A student's result, from their attempts (oldest first) and their manual adjustments. */
export function countAttempts(
  id: string,
  attempts: readonly Tried[],
  checks: readonly CheckInfo[],
  policy: Policy,
  adjustments: readonly Adjustment[] = [],
): SubmissionResult {
  const all = attempts.map((attempt) =>
    attempt.result ? penalised(attempt, attempt.result, policy) : attempt,
  );
  const ranking = rank(all, policy);
  const { accepted, best, pending } = ranking;
  const chosen = pending
    ? undecided(pending, accepted.length, policy)
    : (best?.result ?? tooLate(id, all[0], checks, policy));
  const isGraderError = pending?.result.status === "grader-error";
  const result = isGraderError ? withPending(chosen, adjustments) : adjust(chosen, adjustments);
  const isSetByHand = result.score !== null && adjustments.some(({ score }) => score !== undefined);

  const history = all.every(({ time }) => time !== undefined)
    ? all.map((attempt): AttemptResult => ({
        submittedAt: writeTime(attempt.time!, policy.timezone),
        score: attempt.result?.score ?? null,
        counted: attempt === best && !pending,
        reason: reasonFor(attempt, ranking, policy, isSetByHand),
      }))
    : undefined;
  return { ...result, id, attempts: history };
}

function rank(attempts: readonly Tried[], policy: Policy): Ranking {
  const accepted = attempts.filter((attempt): attempt is Scored => attempt.result !== undefined);
  const candidates = policy.counts === "last" ? accepted.slice(-1) : accepted;
  const highest = Math.max(...candidates.flatMap(({ result }) => result.score ?? []));
  const best = candidates.findLast(({ result }) => result.score === highest);
  // Of two equal scores, the later one counts.
  const couldWin = (attempt: Scored): boolean =>
    attempt.ceiling > highest ||
    (attempt.ceiling === highest && candidates.indexOf(attempt) > candidates.indexOf(best!));
  const unscored = candidates.filter((attempt) => attempt.result.score === null && couldWin(attempt));
  const pending = unscored.findLast(({ result }) => result.status === "grader-error") ?? unscored.at(-1);
  return { accepted, candidates, best, pending };
}

/** Tells the student why an attempt did or did not count. */
function reasonFor(
  attempt: Tried,
  { accepted, candidates, best, pending }: Ranking,
  policy: Policy,
  isSetByHand: boolean,
): string {
  if (attempt.admission.kind !== "accepted") return whyNotGraded(attempt.admission, policy);
  const { score, adjustments } = attempt.result!;
  const penalty = adjustments.map(({ reason }) => ` It was ${reason}.`).join("");
  if (!candidates.includes(attempt as Scored))
    return `The last attempt counts, and this is an earlier one.${penalty}`;
  if (isSetByHand) return score === null ? BY_HAND : `Your instructor's score counts instead.${penalty}`;
  if (score === null)
    return pending ? "It has no score yet." : "It has no score, but could not have counted.";
  if (attempt !== best)
    return `${score === best!.result.score ? "A later attempt scored as much." : "Another attempt scored more."}${penalty}`;
  if (pending) return `The best so far, but one with no score yet could count instead.${penalty}`;
  if (accepted.length === 1) return `It counts.${penalty}`;
  return `It counts, as the ${policy.counts === "last" ? "last attempt" : "most recent of the highest-scoring"}.${penalty}`;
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
