import { TestEnvironment } from "jest-environment-node";
import { deriveSeed } from "../common/hash";
import { createSpecApi } from "../checks/from-spec";
import { SPEC_API } from "./doorway";
import type { DeclaredCheck, Host } from "../runner/session";
import { LiveKey } from "../checks/answers/live-key";
import { RecordedKey } from "../checks/answers/recorded-key";
import { type Exam, runnerFor } from "../grading/exam";
import type { ProgramRunner } from "../runner/program-runner";
import { Misconceptions } from "../runner/misconceptions";
import { prepareSolution } from "../prepare/submission";

/** What running specs takes, under `grade` and under plain Jest alike. It lives outside Jest's sandbox. */
export abstract class PlumblineEnvironment extends TestEnvironment {
  protected abstract readonly exam: Exam;
  private readonly solutions = new Map<string | undefined, Promise<ProgramRunner>>();
  protected misconceptions!: Misconceptions;

  protected abstract declare(check: DeclaredCheck): void;
  protected abstract warn(message: string): void;

  override async setup(): Promise<void> {
    await super.setup();
    this.misconceptions = new Misconceptions(this.exam);
    const host = this.hostUnder(this.exam.seed);
    // Results are made out here, and `toEqual` tells one realm's Maps from another's.
    this.global.Map = Map;
    Reflect.set(this.global, SPEC_API, createSpecApi(host));
  }

  override async teardown(): Promise<void> {
    await Promise.all([this.endSolutions(), this.misconceptions?.end()]);
    await super.teardown();
  }

  protected hostUnder(seed: number): Host {
    const { assignment } = this.exam;
    const warn = (message: string): void => this.warn(message);
    const key = assignment.kit
      ? new RecordedKey(assignment.kit)
      : new LiveKey({
          // Under another seed than any student's, so that a reference which is random cannot pass for one that is not.
          withSolution: async (alternative, purpose, work) =>
            (await this.solution(alternative)).inTurn(deriveSeed(seed, purpose, "solution"), work),
          wrongVersionsOf: (required) => this.misconceptions.versionsOf(required),
          warn,
        });
    return { assignment, seed, key, warn, declare: (check) => this.declare(check) };
  }

  /** A solution that is asked again starts another guest. */
  protected async endSolutions(): Promise<void> {
    const started = await Promise.allSettled(this.solutions.values());
    await Promise.all(started.flatMap((each) => (each.status === "fulfilled" ? each.value.endInTurn() : [])));
  }

  protected async newSolution(alternative?: string): Promise<ProgramRunner> {
    return runnerFor(await prepareSolution(this.exam.assignment, alternative), this.exam);
  }

  private solution(alternative: string | undefined): Promise<ProgramRunner> {
    if (!this.solutions.has(alternative)) this.solutions.set(alternative, this.newSolution(alternative));
    return this.solutions.get(alternative)!;
  }
}
