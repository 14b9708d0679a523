import { BrokenAssignment } from "../common/faults";
import type { Job } from "../judge/messages";
import { makeScratchFolder, removeScratchFolder } from "../judge/scratch";
import { WorkerHandle } from "../judge/worker-handle";
import type { CheckInfo } from "../results/results";
import type { RecordedAnswers, RecordedHints } from "../spec/recording";

export interface PlacedCheck extends CheckInfo {
  /** The calls under way at its declaration, innermost first. Lines and columns count from 1. */
  callers: { file: string; line: number; column: number }[];
}

export interface Recording {
  checks: PlacedCheck[];
  /** The ids of visible checks that compare with the reference on the same cases under any seed. */
  undrawn: string[];
  answers: RecordedAnswers;
  hints: RecordedHints;
}

type Conditions = Pick<Job, "assignment" | "seed">;

/** Runs an assignment's specs for `grade kit`, in a worker for each run. */
export class Studio {
  readonly scratchFolder = makeScratchFolder();
  private readonly workers: WorkerHandle[] = [];
  private hasEnded = false;

  constructor(private readonly confinement: Job["confinement"]) {}

  get warnings(): string[] {
    return [...new Set(this.workers.flatMap(({ warnings }) => [...warnings]))].sort();
  }

  record(conditions: Conditions): Promise<Recording> {
    return this.ask(conditions, "record");
  }

  /** Rejects with a BrokenAssignment unless the reference passes every check. */
  prove(conditions: Conditions): Promise<CheckInfo[]> {
    return this.ask(conditions, "list");
  }

  /** Ends every worker and guest, and removes the temporary files. */
  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all(this.workers.map((worker) => worker.end()));
    removeScratchFolder(this.scratchFolder);
  }

  private async ask<Answer>(conditions: Conditions, task: "record" | "list"): Promise<Answer> {
    if (this.hasEnded) throw new Error("the recording is over");
    const worker = new WorkerHandle();
    this.workers.push(worker);
    const { loaded, proven } = worker.start({
      ...conditions,
      confinement: this.confinement,
      scratchFolder: this.scratchFolder,
      environment: "kit-environment",
      earlyGuests: 0,
      glimpse: [],
      isSelfCheck: false,
      reportFolder: this.scratchFolder,
    });
    await Promise.all([loaded, proven]);
    const answered = await worker.ask<Answer>({ id: task });
    await worker.end();
    if ("cause" in answered)
      throw new BrokenAssignment(`The answers could not be recorded: ${answered.cause}`);
    return answered.answer;
  }
}
