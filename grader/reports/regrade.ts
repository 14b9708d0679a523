// How a run differs from an earlier one of the same students.

import path from "node:path";
import { count, listOf, showTime } from "../common/words";
import type { Results, SubmissionResult } from "../results/results";
import { percentOf } from "../scoring/score";
import { keptReportsIn, readResults } from "./earlier";
import { RESULTS_FILE } from "./files";
import { effectOf } from "./label";

export interface Regrade {
  /** How many scores changed, and what was different about this run. */
  summary: string;
  /** The largest first. */
  changes: Change[];
  added: Person[];
  gone: Person[];
}

type Person = Pick<SubmissionResult, "id" | "name">;

export interface Change extends Person {
  before: string;
  after: string;
  /** Undefined if the score is the same, or if one of the runs gave none. */
  direction?: "up" | "down";
  /** Which checks flipped, and why. */
  details: string;
}

type Pair = [before: SubmissionResult, after: SubmissionResult];

/** Undefined on the first run into a folder. A damaged earlier report never stops a run. */
export function compareWithEarlier(folder: string, results: Results): Regrade | undefined {
  const last = readResults(folder);
  if (last === "missing") return undefined;
  const closest = closestReport(folder, last, results);
  if (closest) return compare(closest.earlier, results, closest.when);
  if (last === "damaged") return notCompared("cannot be read");
  if (last === "newer") return notCompared("is from a newer Plumbline");
  const isOther = last.assignment !== results.assignment;
  return notCompared(isOther ? `is of another assignment, ${last.assignment}` : "is of other submissions");
}

/**
 * The newest of the reports that share the most students with this run, so that regrading one student in between
 * does not hide the class's changes.
 */
function closestReport(
  folder: string,
  last: Results | string,
  { assignment, submissions }: Results,
): { earlier: Results; when: string } | undefined {
  const ids = new Set(submissions.map(({ id }) => id));
  let closest;
  let mostShared = 0;
  for (const kept of [undefined, ...keptReportsIn(folder)]) {
    const earlier = kept === undefined ? last : readResults(path.join(folder, kept));
    if (typeof earlier === "string" || earlier.assignment !== assignment) continue;
    const shared = earlier.submissions.filter(({ id }) => ids.has(id)).length;
    if (shared > mostShared) closest = { earlier, when: kept ? `the run in ${kept}` : "the last run" };
    mostShared = Math.max(mostShared, shared);
    if (mostShared === ids.size) break;
  }
  return closest;
}

function notCompared(why: string): Regrade {
  const summary = `The earlier ${RESULTS_FILE} ${why}, so no scores were compared.`;
  return { summary, changes: [], added: [], gone: [] };
}

function compare(earlier: Results, results: Results, when: string): Regrade {
  const before = new Map(earlier.submissions.map((each) => [each.id, each]));
  const ids = new Set(results.submissions.map(({ id }) => id));
  const pairs = results.submissions.flatMap((after): Pair[] =>
    before.has(after.id) ? [[before.get(after.id)!, after]] : [],
  );

  const rescored = pairs.filter(isRescored).sort((a, b) => sizeOf(b) - sizeOf(a));
  const reshuffled = pairs.filter((pair) => !isRescored(pair) && flipsIn(pair).length > 0);
  const headline = `${rescored.length > 0 ? count(rescored.length, "score") : "No score"} changed since ${when}.`;
  return {
    summary: [headline, ...differencesBetween(earlier, results)].join(" "),
    changes: [...rescored, ...reshuffled].map(changeOf),
    added: results.submissions.filter(({ id }) => !before.has(id)),
    gone: earlier.submissions.filter(({ id }) => !ids.has(id)),
  };
}

function differencesBetween(earlier: Results, results: Results): string[] {
  const settings = {
    seed: "The seed",
    graderVersion: "Plumbline's version",
    isolation: "The isolation level",
  };
  return [
    ...(earlier.assignmentHash === results.assignmentHash ? [] : ["The assignment was edited."]),
    ...(earlier.policy?.rules === results.policy?.rules ? [] : ["The policy changed."]),
    ...(Object.keys(settings) as (keyof typeof settings)[])
      .filter((key) => earlier[key] !== results[key])
      .map((key) => `${settings[key]} was ${earlier[key]} and is now ${results[key]}.`),
  ];
}

function changeOf(pair: Pair): Change {
  const [before, after] = pair;
  const gain = gainOf(pair);
  return {
    id: after.id,
    name: after.name,
    before: scoreOf(before),
    after: scoreOf(after),
    direction: gain ? (gain > 0 ? "up" : "down") : undefined,
    details: [...flipsIn(pair), ...adjustmentChanges(pair), ...workChanges(pair)].join(" "),
  };
}

/** A change of policy can make another attempt count, though nobody's files have changed. */
function workChanges([before, after]: Pair): string[] {
  const [then, now] = [before, after].map(
    ({ attempts }) => attempts?.find(({ counted }) => counted)?.submittedAt,
  );
  const isNow = ({ submittedAt }: { submittedAt: string }): boolean =>
    Date.parse(submittedAt) === Date.parse(now!);
  if (then && now && !isNow({ submittedAt: then })) {
    const which = before.attempts!.some(isNow) ? "The attempt" : "A new attempt";
    return [`${which} of ${showTime(now)} counts, in place of that of ${showTime(then)}.`];
  }
  if (!before.hash || !after.hash) return [];
  return [before.hash === after.hash ? "Same files." : "The files changed."];
}

/** A late penalty is an adjustment too. */
function adjustmentChanges([before, after]: Pair): string[] {
  if (adjustmentsOf(before) === adjustmentsOf(after)) return [];
  const [then, now] = [before, after].map(({ adjustments }) =>
    adjustments.map((each) => effectOf(each) + (each.reason && ` (${each.reason})`)),
  );
  const differences = {
    "No longer": then.filter((each) => !now.includes(each)),
    Now: now.filter((each) => !then.includes(each)),
  };
  return Object.entries(differences).flatMap(([words, list]) =>
    list.length > 0 ? `${words} ${listOf(list)}.` : [],
  );
}

function flipsIn([before, after]: Pair): string[] {
  if (before.status !== after.status) return [`Was ${before.status}, now ${after.status}.`];
  if (after.status !== "graded") return [];
  const failedBefore = new Set(before.checks.filter(({ status }) => status === "failed").map(({ id }) => id));
  const flipped = after.checks.filter(({ id, status }) => failedBefore.has(id) !== (status === "failed"));
  return Object.entries({ failed: "Now fails", passed: "Now passes" }).flatMap(([verdict, words]) => {
    const ids = flipped.filter(({ status }) => status === verdict).map(({ id }) => id);
    return ids.length > 0 ? `${words} ${listOf(ids, Infinity)}.` : [];
  });
}

function adjustmentsOf({ adjustments }: SubmissionResult): string {
  return adjustments.map(effectOf).sort().join();
}

function scoreOf({ score, maxScore }: SubmissionResult): string {
  return score === null ? "no score" : `${score}/${maxScore}`;
}

function isRescored([before, after]: Pair): boolean {
  return scoreOf(before) !== scoreOf(after);
}

/** In percent, since the total may have changed too. */
function gainOf([before, after]: Pair): number | undefined {
  if (before.score === null || after.score === null) return undefined;
  return percentOf(after.score, after.maxScore) - percentOf(before.score, before.maxScore);
}

/** Gaining or losing a score altogether counts as the largest change. */
function sizeOf(pair: Pair): number {
  return Math.abs(gainOf(pair) ?? Number.MAX_SAFE_INTEGER);
}
