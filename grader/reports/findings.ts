// Statistics and common failures of a class.

import { groupBy } from "../common/group";
import { byCodeUnit } from "../common/words";
import type { CheckResult, SubmissionResult } from "../results/results";
import { sumPoints } from "../scoring/score";
import { failedChecks } from "./points";

export interface Tally {
  fullMarks: number;
  unscored: number;
  /** Over the submissions that have a score, if there are any. */
  averages?: { mean: number; median: number };
}

/** Submissions that have a failure in common. */
export interface Finding {
  members: SubmissionResult[];
  /** The first member's result for each check that shows the failure. */
  checks: CheckResult[];
}

export interface Misconception extends Finding {
  name: string;
  hint: string;
}

interface Case {
  submission: SubmissionResult;
  check: CheckResult;
}

export function tallyOf(submissions: readonly SubmissionResult[]): Tally {
  const scores = submissions.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  return {
    fullMarks: submissions.filter(hasFullMarks).length,
    unscored: submissions.length - scores.length,
    averages: scores.length > 0 ? { mean: meanOf(scores), median: meanOf(middle) } : undefined,
  };
}

export function hasFullMarks({ score, maxScore }: SubmissionResult): boolean {
  return score !== null && score >= maxScore;
}

/** The most common first. A student counts once, however many checks they fail. */
export function misconceptionsIn(submissions: readonly SubmissionResult[]): Misconception[] {
  return [...groupBy(casesIn(submissions), ({ check }) => check.misconception)]
    .map(([name, cases]) => {
      // A hint may quote the student's own values, so the most common wording is used.
      const wordings = [...groupBy(cases, ({ check }) => check.hint)].sort(
        (a, b) => b[1].length - a[1].length,
      );
      return { name, hint: wordings[0]?.[0] ?? "", ...findingOf(cases) };
    })
    .sort((a, b) => b.members.length - a.members.length || byCodeUnit(a.name, b.name));
}

/** Groups of students who fail a check in the same way without a hint. Groups with the same members are merged. */
export function groupsIn(submissions: readonly SubmissionResult[]): Finding[] {
  const alike = groupBy(casesIn(submissions), ({ check: { id, hint, symptom } }) =>
    hint === undefined && symptom !== undefined ? JSON.stringify([id, symptom]) : undefined,
  );
  const shared = [...alike.values()].filter((cases) => cases.length > 1);
  const byMembers = groupBy(shared, (cases) => JSON.stringify(cases.map(({ submission }) => submission.id)));
  return [...byMembers.values()]
    .map((sets) => findingOf(sets.flat()))
    .sort((a, b) => b.members.length - a.members.length || b.checks.length - a.checks.length);
}

function casesIn(submissions: readonly SubmissionResult[]): Case[] {
  return submissions.flatMap((submission) =>
    failedChecks(submission).map((check) => ({ submission, check })),
  );
}

function findingOf(cases: readonly Case[]): Finding {
  return {
    members: [...new Set(cases.map(({ submission }) => submission))],
    checks: [...groupBy(cases, ({ check }) => check.id).values()].map(([{ check }]) => check),
  };
}

function meanOf(scores: readonly number[]): number {
  return Number((sumPoints(scores) / scores.length).toFixed(2));
}
