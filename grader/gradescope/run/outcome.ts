// Decides an attempt's score. Gradescope counts only the last submission, so each run must report the student's overall
// score.

import type { Policy } from "../../assignment/policy";
import { count, listOf } from "../../common/words";
import type { SubmissionResult } from "../../results/results";
import { type Admission, admit, extended, latePenaltyOf, whyNotGraded } from "../../scoring/admission";
import { sumPoints } from "../../scoring/score";
import type { Metadata } from "./metadata";

export interface AttemptResult {
  /** Without one, Gradescope shows an autograder error. */
  score?: number;
  /** Paragraphs for the student. */
  paragraphs: string[];
  /** This attempt's result, if it has a score. */
  result?: SubmissionResult;
  /** The tests that were shown for an earlier attempt. */
  earlierTests?: object[];
  /** The attempt should have been graded, but got no score. */
  isUnscored?: true;
}

const NOT_A_ZERO =
  "You have no score yet, which is not a zero. Gradescope shows that as an autograder error.";

/** `grade` is called only if the policy accepts the attempt. */
export async function outcomeOf(
  metadata: Metadata,
  policy: Policy,
  grade: () => Promise<SubmissionResult>,
): Promise<AttemptResult> {
  const admission = admissionOf(metadata, policy);
  const outcome =
    admission.kind === "accepted"
      ? graded(await grade(), admission.daysLate, metadata, policy)
      : refused(admission, metadata, policy);
  return { ...outcome, paragraphs: [...outcome.paragraphs, ...notApplied(metadata)] };
}

/** The outcome after a grader error, or for work that needs review. */
export function unscored(why: string, metadata: Metadata): AttemptResult {
  // An earlier zero is not reported, because it would look like this attempt's score.
  const score = standingScore(metadata, "best") || undefined;
  const standing = score === undefined ? NOT_A_ZERO : `Your best earlier score, ${score}, stands.`;
  const advice = "This attempt starts no cooldown. Submit again, or tell your instructor.";
  return {
    score,
    paragraphs: [`This attempt has no score. ${why}`, `${standing} ${advice}`],
    isUnscored: true,
  };
}

function admissionOf(metadata: Metadata, policy: Policy): Admission {
  const { submittedAt, earlier } = metadata;
  if (submittedAt === undefined) return { kind: "accepted", daysLate: 0 };
  // Gradescope lists refused attempts like any other, so the policy is replayed to find the last accepted one.
  const times = earlier.filter(({ isUnscored }) => !isUnscored).map(({ time }) => time);
  return admit([...times, submittedAt], deadlineOf(metadata, policy), policy).at(-1)!;
}

/** A group's deadline is the latest of its members' deadlines. */
function deadlineOf({ students }: Metadata, policy: Policy): number | undefined {
  const latest = Math.max(
    ...students.map(({ ids, dueDate }) => extended(dueDate ?? policy.deadline, ids, policy) ?? Infinity),
  );
  return Number.isFinite(latest) ? latest : undefined;
}

function graded(
  result: SubmissionResult,
  daysLate: number,
  metadata: Metadata,
  policy: Policy,
): AttemptResult {
  const { score: earned, maxScore, message } = result;
  if (earned === null) return unscored(message!, metadata);

  const penalties = latePenaltyOf(daysLate, { score: earned, maxScore }, policy);
  const own = sumPoints([earned, ...penalties.map(({ points }) => points)]);
  const earlierBest = policy.counts === "best" ? standingScore(metadata, "best") : undefined;
  const score = Math.max(own, earlierBest ?? 0);
  const { cooldownMinutes } = policy;
  const paragraphs = [
    `This attempt scores ${own} of ${maxScore}.`,
    ...penalties.map(
      ({ points, reason }) => `That is after a penalty of ${count(-points, "point")}: ${reason}.`,
    ),
    ...(score > own ? [`Your best earlier score, ${score}, stands.`] : []),
    ...(cooldownMinutes > 0 && metadata.submittedAt !== undefined
      ? [`An attempt within ${count(cooldownMinutes, "minute")} of this one is not graded.`]
      : []),
  ];
  return { score, paragraphs: [paragraphs.join(" ")], result };
}

function refused(
  admission: Exclude<Admission, { kind: "accepted" }>,
  metadata: Metadata,
  policy: Policy,
): AttemptResult {
  const again = admission.kind === "too soon" ? " Submit again from then on." : "";
  const why = whyNotGraded(admission, policy) + again;
  const score = standingScore(metadata, policy.counts) ?? 0;
  if (score === 0 && admission.kind === "late" && hasUngradedTimelyAttempt(metadata, policy))
    return {
      paragraphs: [
        why,
        `An earlier attempt came in time, and could not be graded. ${NOT_A_ZERO} Tell your instructor.`,
      ],
    };

  const earlierTests = metadata.earlier.findLast(({ tests }) => tests.length > 0)?.tests;
  const standing = [
    metadata.earlier.length > 0 ? `Your score stays ${score}.` : "No attempt counts, so your score is 0.",
    ...(earlierTests ? ["The checks below are those of an earlier attempt, not of this one."] : []),
  ];
  return { score, paragraphs: [why, standing.join(" ")], earlierTests };
}

function standingScore({ earlier }: Metadata, counts: Policy["counts"]): number | undefined {
  const scores = earlier.flatMap(({ score }) => score ?? []);
  return counts === "best" && scores.length > 0 ? Math.max(...scores) : scores.at(-1);
}

function hasUngradedTimelyAttempt(metadata: Metadata, policy: Policy): boolean {
  const times = metadata.earlier.filter(({ isUnscored }) => isUnscored).map(({ time }) => time);
  return admit(times, deadlineOf(metadata, policy), policy).some(({ kind }) => kind === "accepted");
}

function notApplied({ submittedAt, damaged }: Metadata): string[] {
  if (submittedAt === undefined)
    return [
      "The course's policy was not applied: Gradescope's record of this submission is missing or damaged. Tell your instructor.",
    ];
  if (damaged.length === 0) return [];
  return [
    `A part of the course's policy was not applied: ${listOf(damaged)} could not be read from Gradescope's record. Tell your instructor.`,
  ];
}
