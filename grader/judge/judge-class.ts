import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { BrokenAssignment } from "../common/faults";
import type { Submission } from "../intake/submission";
import { graderError } from "../results/rejection";
import type { CheckInfo, SubmissionResult } from "../results/results";
import { scoreUngraded } from "../scoring/score";
import type { Job } from "./messages";
import { type Reply, WorkerHandle } from "./worker-handle";

export interface JudgeOptions extends Pick<Job, "assignment" | "seed" | "confinement" | "reportFolder"> {
  jobs: number;
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

/** A worker takes as long to start as this many submissions take to grade. */
const FEWEST_FOR_A_WORKER = 8;
/** Jest keeps a record of every test, so a worker's memory grows until it is replaced. */
const MOST_TURNS = 1000;

/** Grades every submission, in worker processes that take the next as they come free. Results keep the order. */
export async function judgeClass(
  submissions: readonly Submission[],
  options: JudgeOptions,
): Promise<SubmissionResult[]> {
  const { assignment, seed, confinement, reportFolder, signal, onProgress } = options;
  const lanes = Math.min(options.jobs, Math.ceil(submissions.length / FEWEST_FOR_A_WORKER));
  const job: Job = {
    assignment,
    seed,
    confinement,
    reportFolder,
    turns: Math.min(submissions.length, Math.ceil((1.5 * submissions.length) / lanes), MOST_TURNS),
    isSelfCheck: submissions.length === 1,
    scratchFolder: mkdtempSync(path.join(tmpdir(), "plumbline-")),
  };
  const waiting = submissions.toReversed();
  const results = new Map<Submission, SubmissionResult>();
  const workers = new Set<WorkerHandle>();

  const work = async (worker: WorkerHandle, onResult: () => void): Promise<void> => {
    const checks = await checksOf(worker, job);
    for (let turn = 0; turn < job.turns && waiting.length > 0; turn++) {
      const submission = waiting.pop()!;
      const reply = await worker.ask(submission);
      if (reply.kind === "broken") throw new BrokenAssignment(reply.message);
      results.set(submission, reply.kind === "graded" ? reply.result : lost(submission, checks, reply));
      onResult();
      if (reply.kind !== "graded") return;
    }
  };

  try {
    await new Promise<void>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason as Error));
      const onResult = (): void => {
        onProgress(results.size);
        if (results.size === submissions.length) resolve();
      };
      const runLane = async (): Promise<void> => {
        while (waiting.length > 0) {
          const worker = new WorkerHandle();
          workers.add(worker);
          await work(worker, onResult);
          await worker.end();
        }
      };
      for (let lane = 0; lane < lanes; lane++) runLane().catch(reject);
    });
    return submissions.map((submission) => results.get(submission)!);
  } finally {
    waiting.length = 0;
    await Promise.all([...workers].map((worker) => worker.end()));
    rmSync(job.scratchFolder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function checksOf(worker: WorkerHandle, job: Job): Promise<CheckInfo[]> {
  const reply = await worker.ask(job);
  if (reply.kind === "ready") return reply.checks;
  throw new BrokenAssignment(
    reply.kind === "broken" ? reply.message : `The specs could not be run: ${causeOf(reply)}`,
  );
}

/** A worker's death costs the one submission that it had, and is not a zero. */
function lost({ id }: Submission, checks: CheckInfo[], reply: Reply): SubmissionResult {
  if (reply.kind === "died" && reply.scored) {
    return { ...reply.scored, notes: [...reply.scored.notes, "Its types were too much work to check."] };
  }
  return scoreUngraded({ id, language: null, hash: null, notes: [] }, checks, graderError(causeOf(reply)));
}

function causeOf(reply: Reply): string {
  return reply.kind === "died" ? reply.cause : "the worker answered out of turn";
}
