import { unlessAborted } from "../common/abort";
import { glimpseOf } from "../intake/glimpse";
import type { Submission } from "../intake/submission";
import type { CheckInfo, SubmissionResult } from "../results/results";
import type { Job } from "./messages";
import { makeScratchFolder, removeScratchFolder } from "./scratch";
import { warningsOf, WorkerHandle } from "./worker-handle";

export interface JudgeOptions extends Pick<Job, "assignment" | "seed" | "confinement" | "reportFolder"> {
  /** Default: whether there is one submission. */
  isAlone?: boolean;
  jobs: number;
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

interface Sharing extends Pick<JudgeOptions, "onProgress"> {
  job: Job;
  workers: number;
  /** How many submissions each has at a time. */
  width: number;
}

/** A worker does a third of the work and its guests the rest, so with a few guests it keeps two cores busy. */
const WORKER = { cores: 2, guests: 8 };
/** A worker takes as long to start as this many submissions take to grade. */
const FEWEST_FOR_A_WORKER = 20;
/** Each holds its memory while it waits. */
const MOST_EARLY_GUESTS = 20;

/** Grades a class in worker processes, which take the next submission as they come free. */
export class Judge {
  /** Started at once, to load its libraries while the command reads the assignment. */
  private spare? = new WorkerHandle();
  private readonly workers = [this.spare!];
  private readonly results = new Map<Submission, SubmissionResult>();
  private scratchFolder?: string;
  private hasEnded = false;

  /** The results keep the order of the submissions. */
  async grade(
    submissions: readonly Submission[],
    { jobs, signal, onProgress, ...conditions }: JudgeOptions,
  ): Promise<SubmissionResult[]> {
    this.scratchFolder = makeScratchFolder();
    const workers = Math.min(
      Math.ceil(jobs / WORKER.cores),
      Math.ceil(submissions.length / FEWEST_FOR_A_WORKER),
    );
    const job: Job = {
      ...conditions,
      environment: "class-environment",
      scratchFolder: this.scratchFolder,
      isAlone: conditions.isAlone ?? submissions.length === 1,
      glimpse: glimpseOf(submissions),
      // Two more are for the reference.
      earlyGuests: jobs === 1 ? 0 : Math.ceil(Math.min(submissions.length + 2, MOST_EARLY_GUESTS) / workers),
    };

    const gradeAll = async (): Promise<void> => {
      // With nothing to grade, the checks must still be listed and proven.
      if (submissions.length === 0)
        await Promise.all(Object.values(this.takeWorker().start({ ...job, earlyGuests: 0 })));
      const width = jobs === 1 ? 1 : WORKER.guests;
      const suspects = await this.share(submissions, { job, workers, width, onProgress });
      // Whoever shared a worker when it died is graded again alone, so that only the culprit loses by it.
      await this.share(suspects, { job: { ...job, earlyGuests: 0 }, workers: 1, width: 1, onProgress });
    };
    await unlessAborted(gradeAll(), signal);
    return submissions.map((submission) => this.results.get(submission)!);
  }

  /** Known once it has graded. */
  get checks(): CheckInfo[] {
    return this.workers[0].checks;
  }

  get warnings(): string[] {
    return warningsOf(this.workers);
  }

  /** Ends every worker and guest, and removes the temporary files. */
  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all(this.workers.map((worker) => worker.end()));
    if (this.scratchFolder) removeScratchFolder(this.scratchFolder);
  }

  /** Resolves to the submissions that were lost in company. */
  private async share(
    submissions: readonly Submission[],
    { job, workers, width, onProgress }: Sharing,
  ): Promise<Submission[]> {
    const waiting = submissions.toReversed();
    const suspects: Submission[] = [];
    const isInCompany = Math.min(width, submissions.length) > 1;

    const feed = async (worker: WorkerHandle): Promise<void> => {
      while (worker.isAlive && waiting.length > 0) {
        const submission = waiting.pop()!;
        const { result, isLost } = await worker.grade(submission);
        if (isLost && isInCompany) suspects.push(submission);
        else onProgress(this.results.set(submission, result).size);
      }
    };
    await inParallel(workers, async () => {
      // The first submissions keep a core busy while the reference is examined. After a death, it goes first.
      for (let overlaps = isInCompany; waiting.length > 0 && !this.hasEnded; overlaps = false) {
        const worker = this.takeWorker();
        const { loaded, proven } = worker.start(job);
        await Promise.all([
          loaded,
          proven,
          (overlaps ? loaded : proven).then(() => inParallel(width, () => feed(worker))),
        ]);
        void worker.end();
      }
    });
    return suspects;
  }

  private takeWorker(): WorkerHandle {
    const worker = this.spare ?? new WorkerHandle();
    if (worker !== this.spare) this.workers.push(worker);
    this.spare = undefined;
    return worker;
  }
}

function inParallel(count: number, work: () => Promise<void>): Promise<unknown> {
  return Promise.all(Array.from({ length: count }, work));
}
