import { hash } from "node:crypto";
import path from "node:path";
import { packageRoot } from "../common/installation";
import { count, listOf } from "../common/words";
import { fillGradebook } from "../lms/gradebook/fill";
import type { Gradebook } from "../lms/gradebook/open";
import type { Student } from "../intake/roster";
import { concealHidden } from "../reports/conceal";
import type { Cleanup } from "../reports/earlier";
import { CLASS_PAGE, FEEDBACK_FILE, GRADEBOOK_FILE, STUDENTS_FOLDER } from "../reports/files";
import { noticesOn } from "../reports/notices";
import { readAssets } from "../reports/pages/assets";
import { pageNames } from "../reports/pages/names";
import { printable } from "../reports/printable";
import { compareWithEarlier } from "../reports/regrade";
import { styleFor } from "../reports/style";
import { drawReport } from "../reports/terminal/report";
import { type Report, viewsOf } from "../reports/views";
import { writeReport } from "../reports/write";
import type { Results } from "../results/results";
import { needsPerson } from "../scoring/needs-person";
import { percentOf } from "../scoring/score";
import { reportToActions, withCommandsDisabled } from "./github-actions";
import { EXIT } from "./exit-codes";
import { printLines } from "./print";
import { assertSomebodyHasModule } from "./wrong-assignment";
import { feedbackFor } from "../lms/feedback";
import { uploadSteps } from "../lms/upload-steps";

export interface ReportFlags {
  out: string;
  minScore?: number;
  revealHidden?: boolean;
  gradebook?: string;
  column?: string;
}

export const COLUMN_WITHOUT_GRADEBOOK = "--column needs a --gradebook, and none was given.";

interface Extras {
  gradebook?: Gradebook;
  /** Used to find their files for GitHub's annotations. */
  students?: readonly Student[];
  /** How many results came from an earlier run. */
  reused?: number;
}

/** Prints and writes every view of the results, and returns the exit code. */
export function publish(
  graded: Results,
  flags: ReportFlags,
  { gradebook, students = [], reused = 0 }: Extras,
): number {
  assertSomebodyHasModule(graded);
  const folder = path.resolve(flags.out);
  const filled = gradebook && fillGradebook(gradebook, graded);
  const results: Results = {
    ...graded,
    gradebook: filled && { column: gradebook.column, hash: hash("sha256", filled.bytes) },
  };
  // A shard has only part of the class, so it would report the rest as missing.
  const gradebookNotices = filled && !results.shard ? [{ text: filled.summary }, ...filled.notices] : [];
  const assets = readAssets(packageRoot);
  const forStudents = flags.revealHidden ? results.submissions : results.submissions.map(concealHidden);
  const feedback = feedbackFor(results, forStudents, assets);
  const uploads = {
    sheet: filled?.cells && !results.shard ? path.join(flags.out, GRADEBOOK_FILE) : undefined,
    feedback: feedback.bytes && path.join(flags.out, FEEDBACK_FILE),
  };
  const report: Report = {
    results,
    forStudents,
    regrade: compareWithEarlier(folder, results),
    notices: [...noticesOn(results), ...gradebookNotices, ...feedback.notices],
    feedback: feedback.bytes,
    gradebook: filled?.bytes,
  };
  withCommandsDisabled(() => {
    printLines(process.stdout, drawReport(report, styleFor(process.stdout)));
    const cleanup = writeReport(folder, viewsOf(report, assets));
    if (cleanup.keep.length > 0) printLines(process.stdout, [describeMovedFiles(cleanup, flags)]);
    printLines(process.stdout, uploadSteps(gradebook?.lms ?? results.source, uploads));
    if (reused > 0)
      printLines(process.stdout, [
        `${count(reused, "result was", "results were")} reused, since nothing had changed for them. --fresh grades everybody again.`,
      ]);
    printLines(process.stdout, conclusion(results, flags));
  });
  reportToActions(report, students);
  if (needsPerson(results)) return EXIT.needsPerson;
  return countBelowMinimum(results, flags) > 0 ? EXIT.belowMinimum : EXIT.ok;
}

function describeMovedFiles({ keep, keepIn, keepsWholeReport }: Cleanup, { out }: ReportFlags): string {
  const what = keepsWholeReport
    ? "The earlier report is"
    : `To make way for the report, ${printable(listOf(keep))} ${keep.length === 1 ? "is" : "are"} moved, and`;
  return `${what} kept in ${path.join(out, keepIn)}`;
}

function countBelowMinimum({ submissions }: Results, { minScore = 0 }: ReportFlags): number {
  return submissions.filter(({ score, maxScore }) => score !== null && percentOf(score, maxScore) < minScore)
    .length;
}

function conclusion(results: Results, flags: ReportFlags): string[] {
  const { out, minScore } = flags;
  const below = countBelowMinimum(results, flags);
  const isOne = results.submissions.length === 1;
  const who = isOne ? "That is" : count(below, "submission is", "submissions are");
  const [page] = isOne ? pageNames([results.submissions[0].id]).values() : [];
  return [
    ...(below > 0 ? [`${who} below the minimum of ${minScore}%.`] : []),
    page
      ? `The report is in ${out}. Open ${path.join(out, STUDENTS_FOLDER, printable(page))}`
      : `The report is in ${out}, with a page for each student. Open ${path.join(out, CLASS_PAGE)}`,
  ];
}
