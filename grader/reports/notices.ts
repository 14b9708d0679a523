import { count } from "../common/words";
import type { Notice, Results, SubmissionResult } from "../results/results";
import { labelOf } from "./label";

/** What an instructor should know of a run before its scores go out. */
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
    {
      text: "In the download, but not graded:",
      items: unclaimed.map(({ entry, reason }) => `${entry}: ${reason}`),
    },
    about("Marked LATE by the LMS, which changes no score here:", ({ markedLate }) => markedLate),
    about(
      "Did not run, so that their adjustments are their whole score:",
      ({ settledFrom }) => settledFrom,
      (each) => `${scoreOf(each)}, was ${each.settledFrom}`,
    ),
    about(
      "Their adjustments wait for a score. To give one by hand, make them add up to it, and to no less than an attempt has earned:",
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
