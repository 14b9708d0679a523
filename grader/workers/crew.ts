import type { Job } from "./messages";
import { makeScratchFolder, removeScratchFolder } from "./scratch";
import { warningsOf, WorkerHandle } from "./worker-handle";

/** The workers of a command that examines an assignment, and no class. */
export class Crew {
  readonly scratchFolder = makeScratchFolder();
  private readonly workers: WorkerHandle[] = [];
  private hasEnded = false;

  get warnings(): string[] {
    return warningsOf(this.workers);
  }

  /** Rejects with a BrokenAssignment unless the reference passes every check. */
  async start(job: Pick<Job, "environment" | "assignment" | "seed" | "confinement">): Promise<WorkerHandle> {
    if (this.hasEnded) throw new Error("the run is over");
    const worker = new WorkerHandle();
    this.workers.push(worker);
    const { loaded, proven } = worker.start({
      ...job,
      earlyGuests: 0,
      glimpse: [],
      isAlone: false,
      reportFolder: this.scratchFolder,
      scratchFolder: this.scratchFolder,
    });
    await Promise.all([loaded, proven]);
    return worker;
  }

  /** Ends every worker and guest, and removes the temporary files. */
  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all(this.workers.map((worker) => worker.end()));
    removeScratchFolder(this.scratchFolder);
  }
}
