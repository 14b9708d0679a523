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

export interface ClassOptions extends WorkerSettings, GradeOptions {
  assignment: Assignment;
  seed: number;
  /** How many cores to keep busy. */
  jobs: number;
  onProgress?: (done: number) => void;
}

export interface GradedClass {
  checks: CheckInfo[];
  /** In the order of the submissions. */
  results: SubmissionResult[];
}

const SUBMISSIONS_AT_ONCE = 8;
/** Starting a worker takes as long as grading this many submissions. */
const MIN_SUBMISSIONS_PER_WORKER = 20;

/** Grades submissions in worker processes. */
export function gradeClass(submissions: readonly Submission[], options: ClassOptions): Promise<GradedClass> {
  const { jobs, reportFolder, typeCheck, isOwnCode, onProgress } = options;
  const workers = Math.min(jobs / CORES_PER_WORKER, submissions.length / MIN_SUBMISSIONS_PER_WORKER);
  const poolOptions: PoolOptions = {
    ...options,
    bundle: "grade-worker",
    workers: Math.max(1, Math.ceil(workers)),
    tasksPerWorker: jobs === 1 ? 1 : SUBMISSIONS_AT_ONCE,
    sampleFiles: glimpseOf(submissions),
  };
  return withPool(poolOptions, async (pool: WorkerPool<GradeTasks>) => {
    const checks = await pool.checks;
    let done = 0;
    const grading = submissions.map(async (submission) => {
      const result = await gradeInWorker(pool, submission, { reportFolder, typeCheck, isOwnCode });
      onProgress?.(++done);
      return result;
    });
    return { checks, results: await Promise.all(grading) };
  });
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
): Promise<SubmissionResult> {
  try {
    return await pool.run("grade", submission, options);
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
  }
  // It kills a worker even when it is alone. The cause may be the type checker, on which no score depends.
  try {
    const result = await pool.runAlone("grade", submission, { ...options, typeCheck: "never" });
    return { ...result, notes: [...result.notes, "Its types were too much work to check."] };
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
    const identity = { id: submission.id, language: null, hash: null, notes: [] };
    return scoreUngraded(identity, await pool.checks, graderError(error));
  }
}
