import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Submission } from "../intake/submission";
import type { SubmissionResult } from "../results/results";
import type { Job } from "./messages";
import { WorkerHandle } from "./worker-handle";

export interface JudgeOptions extends Pick<Job, "assignment" | "seed" | "confinement" | "reportFolder"> {
  jobs: number;
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

/** A worker does a third of the work and its guests the rest, so with three guests it keeps two cores busy. */
const WORKER = { cores: 2, guests: 3 };
/** A worker takes as long to start as this many submissions take to grade. */
const FEWEST_FOR_A_WORKER = 20;

/** Grades every submission, in worker processes that take the next as they come free. Results keep the order. */
export async function judgeClass(
  submissions: readonly Submission[],
  { jobs, signal, onProgress, ...conditions }: JudgeOptions,
): Promise<SubmissionResult[]> {
  signal.throwIfAborted();
  const scratchFolder = mkdtempSync(path.join(tmpdir(), "plumbline-"));
  const pool = new Pool({ ...conditions, scratchFolder, isSelfCheck: submissions.length === 1 }, onProgress);
  const workers = Math.min(
    Math.ceil(jobs / WORKER.cores),
    Math.ceil(submissions.length / FEWEST_FOR_A_WORKER),
  );

  const gradeAll = async (): Promise<void> => {
    const suspects = await pool.grade(submissions, workers, jobs === 1 ? 1 : WORKER.guests);
    // Whoever shared a worker when it died is graded again alone, so that only the culprit loses by it.
    await pool.grade(suspects, 1, 1);
  };
  try {
    await Promise.race([gradeAll(), once(signal, "abort")]);
    signal.throwIfAborted();
    return submissions.map((submission) => pool.results.get(submission)!);
  } finally {
    await pool.end();
    rmSync(scratchFolder, { recursive: true, force: true, maxRetries: 3 });
  }
}

class Pool {
  readonly results = new Map<Submission, SubmissionResult>();
  private readonly workers: WorkerHandle[] = [];
  private hasEnded = false;

  constructor(
    private readonly job: Job,
    private readonly onProgress: (done: number) => void,
  ) {}

  /** Each worker has `width` submissions at a time. Resolves to those that were lost in company. */
  async grade(submissions: readonly Submission[], workers: number, width: number): Promise<Submission[]> {
    const waiting = submissions.toReversed();
    const suspects: Submission[] = [];
    const isShared = Math.min(width, submissions.length) > 1;

    const feed = async (worker: WorkerHandle): Promise<void> => {
      while (worker.isAlive && waiting.length > 0) {
        const submission = waiting.pop()!;
        const { result, isLost } = await worker.grade(submission);
        if (isLost && isShared) suspects.push(submission);
        else this.onProgress(this.results.set(submission, result).size);
      }
    };
    await inParallel(workers, async () => {
      while (waiting.length > 0 && !this.hasEnded) {
        const worker = new WorkerHandle(this.job);
        this.workers.push(worker);
        await worker.ready;
        await inParallel(width, () => feed(worker));
        await worker.end();
      }
    });
    return suspects;
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all(this.workers.map((worker) => worker.end()));
  }
}

function inParallel(count: number, work: () => Promise<void>): Promise<unknown> {
  return Promise.all(Array.from({ length: count }, work));
}
