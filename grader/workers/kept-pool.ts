import { unlessAborted } from "../common/abort";
import { type withPool, WorkerPool } from "./pool";
import { newScratchFolder } from "./scratch";
import { removeFolder } from "../common/remove-folder";

/** Keeps one run's workers, with their warm compilers, for the next run of the same assignment. */
export class KeptPool {
  private kept?: { key: string; pool: WorkerPool<never> };

  /** Takes the place of `withPool`. */
  readonly use: typeof withPool = async (options, work) => {
    const key = JSON.stringify([options.assignment, options.seed, options.confinement]);
    if (this.kept?.key !== key) {
      await this.end();
      options.signal.throwIfAborted();
      this.kept = { key, pool: new WorkerPool(options, newScratchFolder()) };
    }
    return unlessAborted(work(this.kept.pool), options.signal);
  };

  async end(): Promise<void> {
    if (!this.kept) return;
    const { pool } = this.kept;
    this.kept = undefined;
    await pool.end();
    removeFolder(pool.scratchFolder);
  }
}
