import ClassEnvironment from "../../workers/class-environment";
import type { Task } from "../../workers/messages";
import { createSpecApi } from "../../checks/from-spec";
import { SPEC_API, type SpecApi } from "../../jest/doorway";
import type { DeclaredCheck } from "../../runner/session";
import type { Trial } from "../trial";
import { WorkerTrials } from "./trials";

type Declare = (...declaration: unknown[]) => void;

/** Each holds all its cases and their right answers. */
const MOST_SEEDS_KEPT = 16;

/** For `grade verify`: proves the reference as `grade` does, and then runs the trials that the parent asks for. */
export default class VerifyEnvironment extends ClassEnvironment {
  /** The arguments of each `check` in the specs, which cannot see the seed and so need not be loaded again for another. */
  private readonly declarations: unknown[][] = [];
  private readonly checksBySeed = new Map<number, DeclaredCheck[]>();
  private readonly trials = new WorkerTrials(this.exam, (seed) => this.checksUnder(seed));

  override async setup(): Promise<void> {
    await super.setup();
    const api = Reflect.get(this.global, SPEC_API) as SpecApi;
    const check: Declare = (...declaration) => {
      this.declarations.push(declaration);
      (api.check as Declare)(...declaration);
    };
    Reflect.set(this.global, SPEC_API, { ...api, check });
  }

  protected override answer(task: Task): Promise<unknown> {
    const { name, args } = task as Trial;
    return (this.trials[name] as (...args: unknown[]) => Promise<unknown>)(...args);
  }

  private checksUnder(seed: number): DeclaredCheck[] {
    const known = this.checksBySeed.get(seed);
    if (known) return known;
    const checks: DeclaredCheck[] = [];
    const api = createSpecApi({
      ...this.hostUnder(seed),
      wantsOnlyVerdicts: true,
      declare: (check) => checks.push(check),
    });
    for (const declaration of this.declarations) (api.check as Declare)(...declaration);
    if (this.checksBySeed.size >= MOST_SEEDS_KEPT) this.checksBySeed.clear();
    this.checksBySeed.set(seed, checks);
    return checks;
  }
}
