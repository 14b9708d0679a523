import pLimit from "p-limit";
import { unlessAborted } from "../common/abort";
import type { CheckInfo } from "../results/results";
import type { Confinement } from "../sandbox/confine";
import type { Job } from "./messages";
import { withScratchFolder } from "./scratch";
import { WorkerDied, WorkerProcess } from "./worker-process";

/** What a command gives to everything that starts workers. */
export interface WorkerSettings {
  confinement: Confinement;
  signal: AbortSignal;
  /** Collects the faults of the assignment that cost no score. */
  warnings: Set<string>;
}

export interface PoolOptions extends WorkerSettings, Pick<Job, "assignment" | "seed" | "sampleFiles"> {
  /** The worker's entry point, which calls `serve`. */
  bundle: string;
  workers?: number;
  tasksPerWorker?: number;
}

/** A worker does a third of the work and its guests do the rest, so it keeps two cores busy. */
export const CORES_PER_WORKER = 2;

type TasksOf<Tasks> = Record<keyof Tasks, (...args: never[]) => Promise<unknown>>;

/** A place for one worker, which is replaced when it has died. */
interface Slot {
  worker?: WorkerProcess;
  running: number;
}

/** Starts a pool for `work`. Afterwards, or on Ctrl-C, it ends every worker and guest and removes their files. */
export async function withPool<Tasks extends TasksOf<Tasks>, Result>(
  options: PoolOptions,
  work: (pool: WorkerPool<Tasks>) => Promise<Result>,
): Promise<Result> {
  options.signal.throwIfAborted();
  return withScratchFolder(async (scratchFolder) => {
    const pool = new WorkerPool<Tasks>(options, scratchFolder);
    return unlessAborted(work(pool), options.signal).finally(() => pool.end());
  });
}

/** Calls the functions that workers serve. Arguments and results must survive being sent as JSON. */
export class WorkerPool<Tasks extends TasksOf<Tasks>> {
  /** Rejects with a BrokenAssignment unless the reference passes them all. */
  readonly checks: Promise<CheckInfo[]>;
  private readonly slots: Slot[];
  private readonly queue: pLimit.Limit;
  private readonly isolatedSlot: Slot = { running: 0 };
  private readonly isolatedQueue = pLimit(1);
  private hasEnded = false;

  constructor(
    private readonly options: PoolOptions,
    readonly scratchFolder: string,
  ) {
    const { workers = 1, tasksPerWorker = 1 } = options;
    this.queue = pLimit(workers * tasksPerWorker);
    this.slots = Array.from({ length: workers }, () => ({ worker: this.startWorker(), running: 0 }));
    this.checks = this.slots[0].worker!.ready;
  }

  /** A worker's death fails all its tasks. Each is then run again alone, so only the one at fault rejects with WorkerDied. */
  async run<Name extends keyof Tasks & string>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    try {
      return await this.queue(() => this.runIn(this.leastBusySlot(), name, args));
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      return this.runAlone(name, ...args);
    }
  }

  runAlone<Name extends keyof Tasks & string>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return this.isolatedQueue(() => this.runIn(this.isolatedSlot, name, args));
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    await Promise.all([...this.slots, this.isolatedSlot].flatMap(({ worker }) => worker?.end() ?? []));
  }

  private async runIn<Result>(slot: Slot, name: string, args: unknown[]): Promise<Result> {
    if (!slot.worker?.isAlive) slot.worker = this.startWorker();
    slot.running++;
    try {
      return (await slot.worker.run(name, args)) as Result;
    } finally {
      slot.running--;
    }
  }

  private leastBusySlot(): Slot {
    return this.slots.reduce((best, slot) => (slot.running < best.running ? slot : best));
  }

  private startWorker(): WorkerProcess {
    if (this.hasEnded) throw new Error("the run is over");
    const { bundle, assignment, seed, confinement, sampleFiles, warnings } = this.options;
    const job: Job = {
      assignment,
      seed,
      confinement,
      sampleFiles,

      scratchFolder: this.scratchFolder,
    };
    return new WorkerProcess(bundle, job, warnings);
  }
}
