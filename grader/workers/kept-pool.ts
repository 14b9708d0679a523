import { type PoolOptions, type TasksOf, withPool, type WorkerPool } from "./pool";

/** Keeps one run's workers, with their warm compilers, for the next. Only for an assignment that does not change. */
export class KeptPool {
  private kept?: {
    key: string;
    pool: Promise<WorkerPool<never>>;
    release: () => void;
    ended: Promise<unknown>;
  };

  /** Takes the place of `withPool`. */
  readonly use = async <Tasks extends TasksOf<Tasks>, Result>(
    options: PoolOptions,
    work: (pool: WorkerPool<Tasks>) => Promise<Result>,
  ): Promise<Result> => {
    const key = JSON.stringify([options.assignment, options.seed, options.confinement]);
    if (this.kept?.key !== key) {
      await this.end();
      let [release, opened] = [(): void => undefined, (pool: WorkerPool<never>): void => void pool];
      const pool = new Promise<WorkerPool<never>>((resolve) => (opened = resolve));
      const ended = withPool(options, (open: WorkerPool<never>) => {
        opened(open);
        return new Promise<void>((resolve) => (release = resolve));
      });
      this.kept = { key, pool, release: () => release(), ended };
    }
    const { pool, ended } = this.kept;
    try {
      // It ends early only by Ctrl-C, and then rejects.
      return await Promise.race([
        pool.then((open) => work(open as WorkerPool<Tasks>)),
        ended as Promise<never>,
      ]);
    } catch (error) {
      await this.end();
      throw error;
    }
  };

  async end(): Promise<void> {
    const { kept } = this;
    this.kept = undefined;
    kept?.release();
    await kept?.ended.catch(() => undefined);
  }
}
