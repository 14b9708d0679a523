import type { Assignment } from "../assignment/assignment";
import { UsageError } from "../common/faults";
import { expand } from "../intake/expand";
import { programAt } from "../prepare/one-program";
import { Rejection } from "../results/rejection";
import { ProgramRunner, type RunSettings } from "../runner/program-runner";
import { SaveWatcher } from "./save-watcher";

/** The submission that is being played, or the reference, as it was last saved. */
export class LiveCode {
  readonly assignment: Assignment;
  saves = 0;
  private current?: { saves: number; runner: ProgramRunner };
  private watcher?: SaveWatcher;

  constructor(
    private readonly given: string | undefined,
    private readonly settings: RunSettings,
    private readonly signal: AbortSignal,
  ) {
    this.assignment = settings.assignment;
    signal.addEventListener("abort", () => void this.end());
  }

  /** Resolves once no save can be missed. */
  async watch(): Promise<void> {
    const roots =
      this.given === undefined ? [this.assignment.referenceFolder ?? []].flat() : expand(this.given);
    if (roots.length === 0) return;
    this.watcher = new SaveWatcher(roots, undefined, this.signal);
    await this.watcher.ready;
    this.watcher
      .next()
      .then(async () => {
        await this.watcher?.end();
        if (this.signal.aborted) return;
        await this.watch();
        this.saves++;
      })
      .catch(() => undefined);
  }

  /** Throws a UsageError if the code cannot be run. */
  async runner(): Promise<ProgramRunner> {
    const { saves, given = "The reference" } = this;
    if (this.current?.saves === saves) return this.current.runner;
    await this.current?.runner.end();
    // What was read of the reference is cached by assignment.
    const program = await programAt(this.given, { ...this.assignment }).catch((error: unknown) => {
      throw error instanceof Rejection
        ? new UsageError(`${given} cannot be played. ${error.message}`)
        : error;
    });
    this.signal.throwIfAborted();
    this.current = { saves, runner: new ProgramRunner(program, this.settings) };
    return this.current.runner;
  }

  async end(): Promise<void> {
    await Promise.all([this.watcher?.end(), this.current?.runner.end()]);
  }
}
