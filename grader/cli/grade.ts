import { availableParallelism } from "node:os";
import { version } from "../../package.json";
import { AttemptPlan } from "../intake/attempt-plan";
import { glimpseOf } from "../intake/glimpse";
import type { Submission } from "../intake/submission";
import { languageGaps } from "../languages/lacking";
import { ProgressBar } from "../reports/terminal/progress";
import { type Results, RESULTS_VERSION, type Shard } from "../results/results";
import { describeShard } from "../shards/split";
import { type GradedClass, gradeClass } from "../workers/grade-class";
import type { WorkerSettings } from "../workers/pool";
import { type InputFlags, type Inputs, readInputs } from "./inputs";
import { printProblem } from "./print";
import { publish } from "./publish";
import { type IsolationFlag, setUpSandbox } from "./setup";
import { ResultStore } from "../reuse/store";
import type { KeptPool } from "../workers/kept-pool";

export interface GradeFlags extends InputFlags, IsolationFlag {
  jobs?: number;
  watch?: boolean;
  fresh?: boolean;
}

/** What `--watch` keeps from one round to the next. */
export interface Kept {
  pool: KeptPool;
  workers?: WorkerSettings;
}

const MAX_WARNINGS = 10;

/** `grade PATH…`: the whole run, stage by stage. Returns the exit code. */
export async function grade(
  paths: string[],
  flags: GradeFlags,
  signal: AbortSignal,
  kept?: Kept,
): Promise<number> {
  const inputs = await readInputs(paths, flags);
  // A kit's checks are not being edited, so its workers can serve the next round too.
  const keep = isSelfCheck(inputs) ? kept : undefined;
  const workers = keep?.workers ?? (await setUpSandbox(flags, signal, { warnIfWeak: !isSelfCheck(inputs) }));
  if (keep) keep.workers = workers;
  const shard = await shardRecord(inputs, flags);

  const plan = new AttemptPlan(inputs.students, inputs.policy);
  for (const gap of languageGaps(inputs.assignment, glimpseOf(plan.toGrade)))
    printProblem(`${gap} Such submissions get no score.`);
  const graded = await gradeWithProgress(plan.toGrade, inputs, { ...workers, keptPool: keep?.pool }, flags);
  const submissions = plan.resultsByStudent(graded.results, graded.checks, inputs.adjustments);

  const results: Results = { ...runRecord(inputs, workers), shard, submissions };
  const exitCode = publish(results, flags, { ...inputs, reused: graded.reused });
  for (const warning of [...workers.warnings].sort().slice(0, MAX_WARNINGS)) printProblem(warning);
  return exitCode;
}

/** Whether a student is checking their own work with a kit. */
function isSelfCheck({ assignment, roster }: Inputs): boolean {
  return assignment.kit !== undefined && roster.students.length === 1;
}

async function shardRecord(inputs: Inputs, { shard, revealHidden }: GradeFlags): Promise<Shard | undefined> {
  if (!shard) return undefined;
  // This loads the compilers, which otherwise only the workers need.
  const { hashOfSubmission } = await import("../prepare/read");
  return describeShard(shard, { ...inputs, revealsHidden: revealHidden }, (submission) =>
    hashOfSubmission(submission, inputs.assignment, inputs.reportFolder),
  );
}

function gradeWithProgress(
  submissions: Submission[],
  inputs: Inputs,
  workers: WorkerSettings & { keptPool?: KeptPool },
  { jobs = availableParallelism(), fresh }: GradeFlags,
): Promise<GradedClass> {
  const { assignment, seed, reportFolder, roster } = inputs;
  const progress = new ProgressBar(process.stderr, submissions.length);
  const typeCheck = roster.students.length === 1 ? "always" : "where-useful";
  const settings = { assignment, seed, typeCheck, isOwnCode: isSelfCheck(inputs) } as const;
  // A student checks their work because it has changed.
  const store = settings.isOwnCode
    ? undefined
    : new ResultStore(reportFolder, assignment, [seed, workers.confinement], { isFresh: fresh });
  if (store?.doubt)
    printProblem(
      `No result is reused, since ${store.doubt} may depend on the time, the environment or the network.`,
    );
  return gradeClass(submissions, {
    ...workers,
    ...settings,
    reportFolder,
    jobs,
    store,
    onProgress: (done) => progress.update(done),
  }).finally(() => progress.clear());
}

/** What results.json says about the run as a whole. */
function runRecord(
  { assignment, seed, roster, policyRecord }: Inputs,
  { confinement }: WorkerSettings,
): Omit<Results, "submissions"> {
  return {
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
    policy: policyRecord,
  };
}
