import { TestEnvironment } from "jest-environment-node";
import { deriveSeed } from "../common/hash";
import { createSpecApi } from "../spec/check";
import { SPEC_API } from "../spec/doorway";
import type { DeclaredCheck, Host } from "../spec/host";
import { type Exam, examineeFor } from "./exam";
import type { Examinee } from "./examinee";
import { prepareSolution } from "./prepare";

/** What running specs takes, under `grade` and under plain Jest alike. It lives outside Jest's sandbox. */
export abstract class PlumblineEnvironment extends TestEnvironment {
  protected abstract readonly exam: Exam;
  private readonly solutions = new Map<string | undefined, Promise<Examinee>>();

  protected abstract declare(check: DeclaredCheck): void;

  override async setup(): Promise<void> {
    await super.setup();
    const host: Host = {
      assignment: this.exam.assignment,
      seed: this.exam.seed,
      declare: (check) => this.declare(check),
      // Under another seed than any student's, so that a reference which is random cannot pass for one that is not.
      withSolution: async (alternative, checkId, work) =>
        (await this.solution(alternative)).inSession(deriveSeed(this.exam.seed, checkId, "solution"), work),
    };
    Reflect.set(this.global, SPEC_API, createSpecApi(host));
  }

  override async teardown(): Promise<void> {
    await this.endSolutions();
    await super.teardown();
  }

  protected async endSolutions(): Promise<void> {
    const started = await Promise.allSettled(this.solutions.values());
    this.solutions.clear();
    await Promise.all(started.flatMap((each) => (each.status === "fulfilled" ? each.value.end() : [])));
  }

  protected async newSolution(alternative?: string): Promise<Examinee> {
    return examineeFor(await prepareSolution(this.exam.assignment, alternative), this.exam);
  }

  private solution(alternative: string | undefined): Promise<Examinee> {
    if (!this.solutions.has(alternative)) this.solutions.set(alternative, this.newSolution(alternative));
    return this.solutions.get(alternative)!;
  }
}
