import type { Policy } from "../assignment/policy";
import { writeTime } from "../common/time";
import { count, listOf, showTime } from "../common/words";
import type { PolicyRecord } from "../results/results";

export interface Timing {
  timed: string[];
  untimed: string[];
  /** The students with an attempt after their deadline. */
  late: string[];
  /** The extensions that match nobody in the class. */
  unmatched: string[];
  /** False for a few files graded by hand, where an unapplied cooldown is not worth a notice. */
  isCooldownMeant: boolean;
}

/** Describes the policy for the report, including any parts that could not be applied. */
export function recordPolicy(
  policy: Policy,
  { timed, untimed, late, unmatched, isCooldownMeant }: Timing,
): PolicyRecord | undefined {
  const { deadline, timezone, cooldownMinutes, counts, latePenalty, extensions } = policy;
  const timeRules = Object.entries({
    "the deadline": deadline !== undefined,
    "the late penalty": deadline !== undefined && latePenalty,
    "the extensions": extensions.size > 0,
    "the cooldown": cooldownMinutes > 0 && (isCooldownMeant || timed.length > 0),
  }).flatMap(([rule, isSet]) => (isSet ? rule : []));
  if (timeRules.length === 0 && timed.length === 0) return undefined;

  const rules = [
    counts === "last"
      ? "The last attempt counts."
      : "The most recent of the highest-scoring attempts counts.",
    deadline === undefined
      ? "There is no deadline."
      : `The deadline is ${showTime(writeTime(deadline, timezone))}.`,
    extensions.size > 0 && `${count(extensions.size, "student has", "students have")} an extension.`,
    deadline !== undefined && latePenalty && `Each day late costs ${latePenalty.percentPerDay}%.`,
    cooldownMinutes > 0 && `The cooldown is ${count(cooldownMinutes, "minute")}.`,
  ];
  const lacking =
    timed.length === 0 ? "the input has no times" : `the input has no time for ${listOf(untimed)}`;
  const notApplied = [
    untimed.length > 0 &&
      timeRules.length > 0 &&
      `Policy not applied, since ${lacking}: ${listOf(timeRules)}.`,
    unmatched.length > 0 &&
      `Extension not applied, since nobody in this class has that id: ${listOf(unmatched, Infinity)}.`,
  ];
  const doubt =
    unmatched.length > 0 && late.length > 0
      ? `Such an extension may be meant for a student who is late: ${listOf(late)}. Correct or remove it, and grade again.`
      : undefined;
  return {
    rules: rules.filter(Boolean).join(" "),
    notApplied: notApplied.filter((each) => each !== false),
    doubt,
  };
}
