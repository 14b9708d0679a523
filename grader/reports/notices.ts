import { count } from "../common/words";
import type { Notice, Results, SubmissionResult } from "../results/results";
import { sumPoints } from "../scoring/score";
import { labelOf } from "./label";

/** In a smaller class, a check that everybody fails may be chance. */
const MIN_CLASS_SIZE = 5;

/** What an instructor should know about a run before releasing its scores. */
export function noticesOn({ shard, policy, unclaimed = [], submissions }: Results): Notice[] {
  const about = (
    text: string,
    isAmong: (each: SubmissionResult) => unknown,
    detail?: (each: SubmissionResult) => string,
  ): Notice => ({
    text,
    items: submissions.filter(isAmong).map((each) => labelOf(each) + (detail ? `: ${detail(each)}` : "")),
  });
  const scoreOf = ({ score, maxScore }: SubmissionResult): string => `${score}/${maxScore}`;
  const notices: (Notice | undefined)[] = [
    shard && {
      text: `This is shard ${shard.index}/${shard.count}, with ${submissions.length} of ${count(shard.classSize, "student")}. Join them all with grade merge.`,
    },
    policy && submissions.some(({ attempts }) => attempts) ? { text: policy.rules } : undefined,
    ...(policy?.notApplied ?? []).map((text) => ({ text })),
    policy?.doubt ? { text: policy.doubt } : undefined,
    {
      text: "In the download, but not graded:",
      items: unclaimed.map(({ entry, reason }) => `${entry}: ${reason}`),
    },
    {
      text: "Nobody passes these checks, so make sure that they ask for no more than your handout does:",
      items: failedByAll(submissions),
    },
    about("Marked LATE by the LMS, which changes no score here:", ({ markedLate }) => markedLate),
    about(
      "Did not run, so their adjustments are their whole score:",
      ({ settledFrom }) => settledFrom,
      (each) => `${scoreOf(each)}, was ${each.settledFrom}`,
    ),
    about(
      "Their score is set by hand, instead of by the checks:",
      ({ score, settledFrom, adjustments }) =>
        score !== null && !settledFrom && adjustments.some((each) => each.score !== undefined),
      (each) => `${scoreOf(each)}, where the checks gave ${sumPoints(each.checks.map(({ score }) => score))}`,
    ),
    about(
      "Their adjustments are not applied until they have a score. You can set one in the score column, except after a grader-error:",
      ({ score, adjustments }) => score === null && adjustments.length > 0,
    ),
    about(
      "Above full marks, by their adjustments:",
      ({ score, maxScore }) => score !== null && score > maxScore,
      scoreOf,
    ),
  ];
  return notices.filter((notice): notice is Notice => notice !== undefined && notice.items?.length !== 0);
}

/** None if everybody fails everything, which the scores already show. */
function failedByAll(submissions: readonly SubmissionResult[]): string[] {
  const graded = submissions.filter(({ status }) => status === "graded");
  const passed = new Set(
    graded.flatMap(({ checks }) => checks.filter(({ status }) => status === "passed")).map(({ id }) => id),
  );
  if (graded.length < MIN_CLASS_SIZE || passed.size === 0) return [];
  return graded[0].checks.filter(({ id, hidden }) => !passed.has(id) && !hidden).map(({ id }) => id);
}
