import { availableParallelism } from "node:os";
import path from "node:path";
import { version } from "../../package.json";
import { findAssignment } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { WrongCall } from "../common/faults";
import { packageRoot } from "../common/installation";
import { count } from "../common/words";
import { gatherRoster } from "../intake/gather";
import type { Judge } from "../judge/judge";
import { NODE_PROBE } from "../languages/typescript/launch";
import { concealHidden } from "../reports/conceal";
import { CLASS_PAGE, STUDENTS_FOLDER } from "../reports/files";
import { readAssets } from "../reports/pages/assets";
import { pageNames } from "../reports/pages/names";
import { notFinal } from "../reports/points";
import { printable } from "../reports/printable";
import { compareWithEarlier } from "../reports/regrade";
import { styleFor, wrap } from "../reports/style";
import { drawClass } from "../reports/terminal/class";
import { ProgressBar } from "../reports/terminal/progress";
import { drawRegrade } from "../reports/terminal/regrade";
import { drawSubmission } from "../reports/terminal/submission";
import { type Report, viewsOf } from "../reports/views";
import { checkReportFolder, writeReport } from "../reports/write";
import { type Results, RESULTS_VERSION, type SubmissionResult } from "../results/results";
import { resultsValidator } from "../results/validate";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import { percentOf } from "../scoring/score";
import { tellActions, withoutCommands } from "./actions";
import { EXIT } from "./exit-codes";
import { printLines, printProblem } from "./print";

export interface GradeFlags {
  assignment?: string;
  out: string;
  seed?: number;
  jobs?: number;
  minScore?: number;
  isolation: IsolationChoice;
  revealHidden?: boolean;
  watch?: boolean;
}

const MOST_WARNINGS = 10;

/** `grade PATH…`: the whole run, stage by stage. */
export async function grade(
  paths: string[],
  flags: GradeFlags,
  judge: Judge,
  signal: AbortSignal,
): Promise<number> {
  const reportFolder = path.resolve(flags.out);
  const assignment = loadAssignment(findAssignment(flags.assignment));
  const seed = flags.seed ?? assignment.seed;
  if (assignment.kit && seed !== assignment.seed)
    throw new WrongCall("A kit has the answers for its own seed only, so it takes no other --seed.");
  const roster = await gatherRoster(paths, {
    reportFolder,
    referenceFolder: assignment.referenceFolder,
  });
  const submissions = roster.students.map(({ id, attempts }) => ({ ...attempts[0].submission, id }));
  const pages = [...pageNames(submissions.map(({ id }) => id)).values()];
  checkReportFolder(reportFolder, pages);
  const { confinement, shortfall } = chooseConfinement(flags.isolation, NODE_PROBE);
  // A student who checks their own work needs no protecting from it.
  if (shortfall && submissions.length > 1) {
    printLines(process.stderr, [
      `Warning: student code is confined only at the ${confinement.level} level. ${shortfall}`,
    ]);
  }

  setImmediate(resultsValidator);
  const progress = new ProgressBar(process.stderr, submissions.length);
  const graded = await judge
    .grade(submissions, {
      assignment,
      seed,
      confinement,
      reportFolder,
      signal,
      jobs: flags.jobs ?? availableParallelism(),
      onProgress: (done) => progress.update(done),
    })
    .finally(() => progress.clear());

  const results: Results = {
    schemaVersion: RESULTS_VERSION,
    assignment: assignment.name,
    assignmentTitle: assignment.title,
    assignmentHash: assignment.hash,
    graderVersion: version,
    seed,
    isolation: confinement.level,
    leftOutOfKit: assignment.kit?.hidden,
    submissions: graded,
  };
  const forStudents = flags.revealHidden ? graded : graded.map(concealHidden);
  const report: Report = { results, forStudents, regrade: compareWithEarlier(reportFolder, results) };
  const exitCode = withoutCommands(() => {
    printLines(process.stdout, drawReport(report, assignment.title));
    writeReport(reportFolder, viewsOf(report, readAssets(packageRoot)));
    return conclude(graded, pages, flags);
  });
  tellActions(report, submissions);
  for (const warning of judge.warnings.slice(0, MOST_WARNINGS)) printProblem(warning);
  return exitCode;
}

function drawReport({ results: { leftOutOfKit }, forStudents, regrade }: Report, title: string): string[] {
  const style = styleFor(process.stdout);
  return [
    ...(forStudents.length === 1
      ? drawSubmission(forStudents[0], title, style)
      : drawClass(forStudents, title, style)),
    ...(leftOutOfKit ? wrap(notFinal(leftOutOfKit), style) : []),
    ...(regrade ? ["", ...drawRegrade(regrade, style), ""] : []),
  ];
}

function conclude(
  graded: readonly SubmissionResult[],
  pages: string[],
  { out, minScore = 0 }: GradeFlags,
): number {
  const below = graded.filter(
    ({ score, maxScore }) => score !== null && percentOf(score, maxScore) < minScore,
  );
  const who = graded.length === 1 ? "That is" : `${count(below.length, "submission is", "submissions are")}`;
  printLines(process.stdout, [
    ...(below.length > 0 ? [`${who} below the minimum of ${minScore}%.`] : []),
    graded.length === 1
      ? `The report is in ${out}. Open ${path.join(out, STUDENTS_FOLDER, printable(pages[0]))}`
      : `The report is in ${out}, with a page for each student. Open ${path.join(out, CLASS_PAGE)}`,
  ]);
  if (graded.some(({ score }) => score === null)) return EXIT.needsPerson;
  return below.length > 0 ? EXIT.belowMinimum : EXIT.ok;
}
