import { once } from "../common/once";
import { prepareSolution } from "../prepare/solution";
import { compileWrongVersions, type WrongVersion } from "./misconceptions";
import { ProgramRunner, type RunSettings } from "./program-runner";

/** It leaves room for a student whose code is several times slower than the reference. */
const QUICK_SHARE = 1 / 8;

/** The instructor's programs, each compiled when it is first needed and then shared by all submissions. */
export class Solutions {
  private readonly runners = new Map<string | undefined, Promise<ProgramRunner>>();
  private readonly started = new Set<ProgramRunner>();

  constructor(private readonly settings: RunSettings) {}

  /** The reference, or one of its alternatives. */
  runner(alternative?: string): Promise<ProgramRunner> {
    if (!this.runners.has(alternative)) this.runners.set(alternative, this.compile(alternative));
    return this.runners.get(alternative)!;
  }

  /** The same program in a guest of its own, for the caller to use and end. */
  async newRunner(alternative?: string): Promise<ProgramRunner> {
    return new ProgramRunner((await this.runner(alternative)).program, this.settings);
  }

  /** The reference with a fraction of the time limit, for trying out generated calls that may never end. */
  readonly quickRunner = once(async (): Promise<ProgramRunner> => {
    const { assignment } = this.settings;
    const { cpuSeconds, wallSeconds } = assignment.limits;
    const limits = {
      ...assignment.limits,
      cpuSeconds: cpuSeconds * QUICK_SHARE,
      wallSeconds: wallSeconds * QUICK_SHARE,
    };
    const { program } = await this.runner();
    const runner = new ProgramRunner(program, { ...this.settings, assignment: { ...assignment, limits } });
    runner.isBatched = false;
    this.started.add(runner);
    return runner;
  });

  readonly wrongVersions = once(async (): Promise<WrongVersion[]> => {
    const versions = await compileWrongVersions(this.settings);
    for (const { runner } of versions) this.started.add(runner);
    return versions;
  });

  /** Ends their guests. One that is needed again starts another. */
  async end(): Promise<void> {
    await Promise.all([...this.started].map((runner) => runner.end()));
  }

  private async compile(alternative: string | undefined): Promise<ProgramRunner> {
    const runner = new ProgramRunner(
      await prepareSolution(this.settings.assignment, alternative),
      this.settings,
    );
    this.started.add(runner);
    return runner;
  }
}
