// Results made up without grading, for tests of the views.

import path from "node:path";
import { concealHidden } from "../reports/conceal";
import { noticesOn } from "../reports/notices";
import { readAssets } from "../reports/pages/assets";
import { compareWithEarlier } from "../reports/regrade";
import { viewsOf } from "../reports/views";
import { writeReport } from "../reports/write";
import { Rejection } from "../results/rejection";
import type { Failure, Results, Status, SubmissionResult } from "../results/results";
import { type Identity, scoreGraded, scoreUngraded } from "../scoring/score";
import { folderWith, ROOT } from "./workspace";

const CHECKS = [1, 2, 3, 4].map((points, index) => {
  const id = ["sum", "mean", "reverse", "greet"][index];
  return { id, title: `${id} is right`, points };
});

const identityOf = (id: string): Identity => ({ id, language: "typescript", hash: "same", notes: [] });

/** Of 10 points: sum is worth 1, mean 2, reverse 3 and greet 4. */
export function failing(id: string, failures: Record<string, Partial<Failure>> = {}): SubmissionResult {
  const verdicts = CHECKS.map(
    ({ id }) => [id, id in failures ? { message: `${id} is wrong.`, ...failures[id] } : "passed"] as const,
  );
  return scoreGraded(identityOf(id), CHECKS, new Map<string, Failure | "passed">(verdicts));
}

export function rejected(id: string, status: Exclude<Status, "graded">, message = "Why."): SubmissionResult {
  return scoreUngraded(identityOf(id), CHECKS, new Rejection(status, message));
}

export function resultsOf(submissions: SubmissionResult[], changes?: Partial<Results>): Results {
  const run = { assignment: "numbers", assignmentHash: "abc", graderVersion: "1.2.3", seed: 4711 };
  return { schemaVersion: 1, ...run, isolation: "os", submissions, ...changes };
}

/** Writes the report as the command does, and returns its folder. */
export function reportOf(results: Results, folder = path.join(folderWith(), "report")): string {
  const forStudents = results.submissions.map(concealHidden);
  const regrade = compareWithEarlier(folder, results);
  writeReport(
    folder,
    viewsOf({ results, forStudents, regrade, notices: noticesOn(results) }, readAssets(ROOT)),
  );
  return folder;
}
