import type { Assignment } from "../assignment/assignment";
import type { GradeOptions } from "../grading/grade-submission";
import { glimpseOf } from "../intake/glimpse";
import type { Submission } from "../intake/submission";
import { graderError } from "../results/rejection";
import type { CheckInfo, SubmissionResult } from "../results/results";
import { scoreUngraded } from "../scoring/score";
import type { GradeTasks } from "./grade-worker";
import { CORES_PER_WORKER, type PoolOptions, withPool, type WorkerPool, type WorkerSettings } from "./pool";
import { WorkerDied } from "./worker-process";
import type { ResultStore } from "../reuse/store";
import type { KeptPool } from "./kept-pool";

export interface ClassOptions extends WorkerSettings, GradeOptions {
  assignment: Assignment;
  seed: number;
  /** How many cores to keep busy. */
  jobs: number;
  /** Results to reuse, and where to keep new ones. */
  store?: ResultStore;
  keptPool?: KeptPool;
  onProgress?: (done: number) => void;
}

export interface GradedClass {
  checks: CheckInfo[];
  /** In the order of the submissions. */
  results: SubmissionResult[];
  reused: number;
}

const SUBMISSIONS_AT_ONCE = 8;
/** Starting a worker takes as long as grading this many submissions. */
const MIN_SUBMISSIONS_PER_WORKER = 20;

/** Grades submissions in worker processes. */
export function gradeClass(submissions: readonly Submission[], options: ClassOptions): Promise<GradedClass> {
  const { jobs, reportFolder, typeCheck, isOwnCode, store, onProgress } = options;
  const workers = Math.min(jobs / CORES_PER_WORKER, submissions.length / MIN_SUBMISSIONS_PER_WORKER);
  const poolOptions: PoolOptions = {
    ...options,
    bundle: "grade-worker",
    workers: Math.max(1, Math.ceil(workers)),
    tasksPerWorker: jobs === 1 ? 1 : SUBMISSIONS_AT_ONCE,
    sampleFiles: glimpseOf(submissions),
  };
  return (options.keptPool?.use ?? withPool)(poolOptions, async (pool: WorkerPool<GradeTasks>) => {
    const checks = await pool.checks;
    const settings = { reportFolder, typeCheck, isOwnCode };
    let [done, reused] = [0, 0];
    const grading = submissions.map(async (submission) => {
      const earlier = store && (await storedResult(pool, submission, settings, store));
      const result = earlier ?? (await gradeInWorker(pool, submission, settings, store));
      if (earlier) reused++;
      onProgress?.(++done);
      return result;
    });
    return { checks, results: await Promise.all(grading), reused };
  });
}

async function storedResult(
  pool: WorkerPool<GradeTasks>,
  submission: Submission,
  options: GradeOptions,
  store: ResultStore,
): Promise<SubmissionResult | undefined> {
  if (store.isEmpty) return undefined;
  // If reading it kills the worker, grading it says so.
  return store.get(await pool.run("keyOf", submission, options).catch(() => undefined));
}

/** Resolves to the checks if the reference passes them all, and otherwise rejects with a BrokenAssignment. */
export function checkAssignment(
  assignment: Assignment,
  seed: number,
  settings: WorkerSettings,
): Promise<CheckInfo[]> {
  return withPool({ ...settings, bundle: "grade-worker", assignment, seed }, (pool) => pool.checks);
}

async function gradeInWorker(
  pool: WorkerPool<GradeTasks>,
  submission: Submission,
  options: GradeOptions,
  store?: ResultStore,
): Promise<SubmissionResult> {
  try {
    const graded = await pool.run("grade", submission, options);
    store?.add(graded);
    return graded.result;
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
  }
  // It kills a worker even when it is alone. The cause may be the type checker, on which no score depends.
  try {
    const { result, reads } = await pool.runAlone("grade", submission, { ...options, typeCheck: "never" });
    store?.add({ result, reads });
    return { ...result, notes: [...result.notes, "Its types were too much work to check."] };
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
    const identity = { id: submission.id, language: null, hash: null, notes: [] };
    return scoreUngraded(identity, await pool.checks, graderError(error));
  }
}
