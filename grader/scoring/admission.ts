// Which of a student's attempts are graded. It goes by their times alone.

import type { Policy } from "../assignment/policy";
import { plainId } from "../common/student-ids";
import { daysBegun, writeTime } from "../common/time";
import { count, showTime } from "../common/words";
import { sumPoints } from "./score";

export type Admission =
  | { kind: "accepted"; daysLate: number }
  | { kind: "late"; deadline: number }
  /** `until` is when the next one could have been made. */
  | { kind: "too soon"; until: number };

/** Times are in milliseconds and in order. One that is exactly at the deadline, or exactly a cooldown on, is accepted. */
export function admit(times: readonly number[], deadline: number | undefined, policy: Policy): Admission[] {
  const { latePenalty, cooldownMinutes, timezone } = policy;
  const mostDays = latePenalty ? (latePenalty.days ?? Math.ceil(100 / latePenalty.percentPerDay) - 1) : 0;
  let until = -Infinity;
  return times.map((time) => {
    const daysLate = deadline !== undefined && time > deadline ? daysBegun(deadline, time, timezone) : 0;
    if (daysLate > mostDays) return { kind: "late", deadline: deadline! };
    if (time < until) return { kind: "too soon", until };
    until = time + cooldownMinutes * 60_000;
    return { kind: "accepted", daysLate };
  });
}

/** The latest deadline that one of these ids or addresses has. One that was moved for everybody may have passed an extension. */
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

/** As an adjustment. It takes no more than was earned. */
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
