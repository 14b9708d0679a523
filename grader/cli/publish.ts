import { hash } from "node:crypto";
import path from "node:path";
import { packageRoot } from "../common/installation";
import { count, listOf } from "../common/words";
import { fillGradebook } from "../lms/gradebook/fill";
import type { Gradebook } from "../lms/gradebook/open";
import type { Student } from "../intake/roster";
import { concealHidden } from "../reports/conceal";
import type { Cleanup } from "../reports/earlier";
import { CLASS_PAGE, GRADEBOOK_FILE, STUDENTS_FOLDER } from "../reports/files";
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
import { tellActions, withoutCommands } from "./actions";
import { EXIT } from "./exit-codes";
import { printLines } from "./print";
import { assertSomebodyHasModule } from "./wrong-assignment";

export interface ReportFlags {
  out: string;
  minScore?: number;
  revealHidden?: boolean;
  gradebook?: string;
  column?: string;
}

interface Extras {
  gradebook?: Gradebook;
  /** For the places of their files. */
  students?: readonly Student[];
}

/** Prints and writes every view of the results, and gives the exit code. */
export function publish(graded: Results, flags: ReportFlags, { gradebook, students = [] }: Extras): number {
  assertSomebodyHasModule(graded);
  const folder = path.resolve(flags.out);
  const filled = gradebook && fillGradebook(gradebook, graded);
  const results: Results = {
    ...graded,
    gradebook: filled && { column: gradebook.column, hash: hash("sha256", filled.bytes) },
  };
  // To one shard, most of the class would seem to be missing.
  const onGradebook = filled && !results.shard ? [{ text: filled.summary }, ...filled.notices] : [];
  const report: Report = {
    results,
    forStudents: flags.revealHidden ? results.submissions : results.submissions.map(concealHidden),
    regrade: compareWithEarlier(folder, results),
    notices: [...noticesOn(results), ...onGradebook],
    gradebook: filled?.bytes,
  };
  const exitCode = withoutCommands(() => {
    printLines(process.stdout, drawReport(report, styleFor(process.stdout)));
    const cleanup = writeReport(folder, viewsOf(report, readAssets(packageRoot)));
    if (cleanup.keep.length > 0) printLines(process.stdout, [whereKept(cleanup, flags)]);
    if (filled?.cells && !results.shard)
      printLines(process.stdout, [`The sheet to upload is ${path.join(flags.out, GRADEBOOK_FILE)}`]);
    return conclude(results, flags);
  });
  tellActions(report, students);
  return exitCode;
}

function whereKept({ keep, keepIn, keepsWholeReport }: Cleanup, { out }: ReportFlags): string {
  const what = keepsWholeReport
    ? "The earlier report is"
    : `To make way for the report, ${printable(listOf(keep))} ${keep.length === 1 ? "is" : "are"} moved, and`;
  return `${what} kept in ${path.join(out, keepIn)}`;
}

function conclude(results: Results, { out, minScore = 0 }: ReportFlags): number {
  const { submissions } = results;
  const below = submissions.filter(
    ({ score, maxScore }) => score !== null && percentOf(score, maxScore) < minScore,
  );
  const isOne = submissions.length === 1;
  const who = isOne ? "That is" : `${count(below.length, "submission is", "submissions are")}`;
  const [page] = isOne ? pageNames([submissions[0].id]).values() : [];
  printLines(process.stdout, [
    ...(below.length > 0 ? [`${who} below the minimum of ${minScore}%.`] : []),
    page
      ? `The report is in ${out}. Open ${path.join(out, STUDENTS_FOLDER, printable(page))}`
      : `The report is in ${out}, with a page for each student. Open ${path.join(out, CLASS_PAGE)}`,
  ]);
  if (needsPerson(results)) return EXIT.needsPerson;
  return below.length > 0 ? EXIT.belowMinimum : EXIT.ok;
}
