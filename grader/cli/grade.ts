import { availableParallelism } from "node:os";
import path from "node:path";
import { version } from "../../package.json";
import { findAssignment } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { WrongCall } from "../common/faults";
import { Attempts } from "../grading/attempts";
import { NODE_PROBE } from "../languages/typescript/launch";
import { pageNames } from "../reports/pages/names";
import { ProgressBar } from "../reports/terminal/progress";
import { checkReportFolder } from "../reports/write";
import { type Results, RESULTS_VERSION } from "../results/results";
import { resultsValidator } from "../results/validate";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import { describeShard, type Part, studentsOf } from "../shards/split";
import { gradeClass } from "../workers/grade-class";
import { type InputFlags, readInputs } from "./inputs";
import { printLines, printProblem } from "./print";
import { publish, type ReportFlags } from "./publish";

export interface GradeFlags extends InputFlags, ReportFlags {
  assignment?: string;
  seed?: number;
  jobs?: number;
  isolation: IsolationChoice;
  shard?: Part;
  watch?: boolean;
}

const MOST_WARNINGS = 10;

/** `grade PATH…`: the whole run, stage by stage. */
export async function grade(paths: string[], flags: GradeFlags, signal: AbortSignal): Promise<number> {
  const reportFolder = path.resolve(flags.out);
  const assignment = loadAssignment(findAssignment(flags.assignment));
  const seed = flags.seed ?? assignment.seed;
  if (assignment.kit && seed !== assignment.seed)
    throw new WrongCall("A kit has the answers for its own seed only, so it takes no other --seed.");
  const inputs = await readInputs(paths, flags, assignment, reportFolder);
  const { roster, policy, marks, gradebook } = inputs;
  const students = flags.shard ? studentsOf(flags.shard, roster.students) : roster.students;
  const pages = pageNames(students.map(({ id }) => id)).values();
  checkReportFolder(reportFolder, pages, [flags.attempts, flags.adjustments, flags.gradebook]);

  const isAlone = roster.students.length === 1;
  const isSelfCheck = isAlone && assignment.kit !== undefined;
  const { confinement, shortfall } = chooseConfinement(flags.isolation, NODE_PROBE);
  // Skip the sandbox warning for a self-check.
  if (shortfall && !isSelfCheck) {
    printLines(process.stderr, [
      `Warning: student code is confined only at the ${confinement.level} level. ${shortfall}`,
    ]);
  }

  const shard =
    flags.shard &&
    (await describeShard(flags.shard, { ...inputs, revealsHidden: flags.revealHidden }, async (submission) =>
      (await import("../prepare/read")).hashOfSubmission(submission, assignment, reportFolder),
    ));
  setImmediate(resultsValidator);
  const attempts = new Attempts(students, policy);
  const progress = new ProgressBar(process.stderr, attempts.toGrade.length);
  const warnings = new Set<string>();
  const graded = await gradeClass(attempts.toGrade, {
    assignment,
    seed,
    confinement,
    reportFolder,
    typeCheck: isAlone ? "always" : "where-useful",
    warnings,
    signal,
    jobs: flags.jobs ?? availableParallelism(),
    onProgress: (done) => progress.update(done),
  }).finally(() => progress.clear());

  const results: Results = {
    schemaVersion: RESULTS_VERSION,
    assignment: assignment.name,
    assignmentTitle: assignment.title,
    assignmentHash: assignment.hash,
    graderVersion: version,
    seed,
    isolation: confinement.level,
    leftOutOfKit: assignment.kit?.hidden,
    source: roster.source,
    unclaimed: roster.source && roster.unclaimed,
    policy: inputs.policyRecord,
    shard,
    submissions: attempts.resultsFrom(graded.results, graded.checks, marks),
  };
  const exitCode = publish(results, flags, { gradebook, students });
  for (const warning of [...warnings].sort().slice(0, MOST_WARNINGS)) printProblem(warning);
  return exitCode;
}
