import { UsageError } from "../common/faults";
import { deriveSeed } from "../common/hash";
import type { ProgramRunner } from "../runner/program-runner";
import type { Model } from "../jest/simulation";
import { toolsFor } from "../checks/body/run-body";
import type { AnySimulation } from "./bundles";
import type { Scene, Values } from "./messages";

/** Runs an assignment's simulation on a model in a guest. Throws a Mistake if the model fails. */
export class Player {
  /** Unset until a start or step has succeeded, so that a model which failed cannot be stepped again. */
  private model?: Model<unknown>;
  private runner?: ProgramRunner;
  private run = 0;
  private steps = 0;

  constructor(
    private readonly simulation: AnySimulation,
    /** A runner of the code as it is saved now. */
    private readonly latestRunner: () => Promise<ProgramRunner>,
    private readonly seed: number,
  ) {}

  /** Each start gets different random numbers. */
  async start(values: Values): Promise<Scene> {
    this.model = undefined;
    this.steps = 0;
    this.runner = await this.latestRunner();
    const session = await this.runner.openSession(deriveSeed(this.seed, "play", ++this.run));
    return this.sceneOf(await this.simulation.start(toolsFor(session), values));
  }

  async step(run: unknown): Promise<Scene> {
    const { model } = this;
    if (!model || run !== this.run)
      throw new UsageError(
        "This run is over: another tab may have started one. Press Reset to continue here.",
      );
    this.model = undefined;
    this.runner!.renewBudget();
    await model.step();
    this.steps++;
    return this.sceneOf(model);
  }

  private async sceneOf(model: Model<unknown>): Promise<Scene> {
    const state = await model.look();
    this.model = model;
    return { run: this.run, step: this.steps, state, counts: this.simulation.counts(state) };
  }
}
