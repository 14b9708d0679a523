// Decides which of a student's attempts are graded, from their times alone.

import type { Policy } from "../assignment/policy";
import { plainId } from "../common/student-ids";
import { daysBegun, writeTime } from "../common/time";
import { count, showTime } from "../common/words";
import { sumPoints } from "./score";

export type Admission =
  | { kind: "accepted"; daysLate: number }
  | { kind: "late"; deadline: number }
  /** `until` is the end of the cooldown. */
  | { kind: "too soon"; until: number };

/** Times are sorted, in milliseconds. An attempt exactly at the deadline, or at the end of a cooldown, is accepted. */
export function admit(times: readonly number[], deadline: number | undefined, policy: Policy): Admission[] {
  const { latePenalty, cooldownMinutes, timezone } = policy;
  const maxDaysLate = latePenalty ? (latePenalty.days ?? Math.ceil(100 / latePenalty.percentPerDay) - 1) : 0;
  let until = -Infinity;
  return times.map((time) => {
    const daysLate = deadline !== undefined && time > deadline ? daysBegun(deadline, time, timezone) : 0;
    if (daysLate > maxDaysLate) return { kind: "late", deadline: deadline! };
    if (time < until) return { kind: "too soon", until };
    until = time + cooldownMinutes * 60_000;
    return { kind: "accepted", daysLate };
  });
}

/**
 * The deadline for a student with these ids or email addresses. If the class's deadline is after their extension,
 * it applies instead.
 */
export function extended(
  deadline: number | undefined,
  names: readonly string[],
  { extensions }: Policy,
): number | undefined {
  // An extension never makes anybody late.
  if (deadline === undefined) return undefined;
  const known = new Set(names.map(plainId));
  const own = [...extensions].flatMap(([name, time]) => (known.has(plainId(name)) ? time : []));
  return Math.max(deadline, ...own);
}

/** A sentence for the student. */
export function whyNotGraded(admission: Exclude<Admission, { kind: "accepted" }>, policy: Policy): string {
  const shown = (time: number): string => showTime(writeTime(time, policy.timezone));
  if (admission.kind === "too soon")
    return `Not graded: it came within the cooldown of ${count(policy.cooldownMinutes, "minute")}, which ran until ${shown(admission.until)}.`;
  return `Not graded: it came ${policy.latePenalty ? "too long " : ""}after the deadline, ${shown(admission.deadline)}.`;
}

/** The penalty as a list of zero or one adjustments. It never exceeds the points earned. */
export function latePenaltyOf(
  daysLate: number,
  { score, maxScore }: { score: number; maxScore: number },
  { latePenalty }: Policy,
): { points: number; reason: string }[] {
  if (daysLate === 0 || !latePenalty || score === 0) return [];
  const { percentPerDay } = latePenalty;
  const points = Math.min(score, sumPoints([(maxScore * percentPerDay * daysLate) / 100]));
  return [{ points: -points, reason: `${count(daysLate, "day")} late, at ${percentPerDay}% a day` }];
}
