import { existsSync } from "node:fs";
import path from "node:path";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import { loadAssignment } from "../assignment/load";
import { MANIFEST_NAME } from "../assignment/manifest";
import { BrokenAssignment, WrongCall } from "../common/faults";
import { NODE_PROBE } from "../languages/typescript/launch";
import { failureAsText } from "../reports/failure";
import { Rejection } from "../results/rejection";
import { chooseConfinement } from "../sandbox/choose-confinement";
import { Runtimes } from "../sandbox/runtimes";
import type { DeclaredCheck } from "../runner/session";
import { failureFrom } from "../failures/mistake";
import { type Exam, examine, runnerFor } from "../grading/exam";
import type { ProgramRunner } from "../runner/program-runner";
import { SPEC_TIMEOUT_MS } from "../workers/messages";
import { programAt } from "../prepare/one-program";
import { PlumblineEnvironment } from "./plumbline-environment";

/** For plain `npx jest`: each check is a test of the reference, or of what PLUMBLINE_SUBMISSION names. */
export default class PlainEnvironment extends PlumblineEnvironment {
  protected readonly exam: Exam;
  private runner?: Promise<ProgramRunner>;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    const assignment = loadAssignment(assignmentFolderOf(context.testPath));
    const seed = Number(process.env.PLUMBLINE_SEED || assignment.seed);
    if (!Number.isInteger(seed)) throw new WrongCall("PLUMBLINE_SEED must be a whole number.");
    const { confinement } = chooseConfinement("auto", NODE_PROBE);
    this.exam = { assignment, seed, runtimes: new Runtimes(confinement, assignment.limits) };
  }

  protected declare(check: DeclaredCheck): void {
    const run = async (): Promise<void> => {
      try {
        await examine(await (this.runner ??= this.newExaminee()), check, this.exam);
      } catch (error) {
        const failure =
          error instanceof Rejection ? { message: `${error.status}: ${error.message}` } : failureFrom(error);
        // A stack would point into our code, not the student's.
        throw failure ? Object.assign(new Error(failureAsText(failure)), { stack: "" }) : error;
      }
    };
    this.global.test(`${check.id}: ${check.title}`, run, SPEC_TIMEOUT_MS);
  }

  protected warn(message: string): void {
    process.stderr.write(`${message}\n`);
  }

  override async teardown(): Promise<void> {
    await this.runner?.then(
      (runner) => runner.end(),
      () => undefined,
    );
    await super.teardown();
  }

  private async newExaminee(): Promise<ProgramRunner> {
    const given = process.env.PLUMBLINE_SUBMISSION || undefined;
    return runnerFor(await programAt(given, this.exam.assignment), this.exam);
  }
}

function assignmentFolderOf(specFile: string): string {
  for (let folder = path.dirname(specFile); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, MANIFEST_NAME))) return folder;
  }
  throw new BrokenAssignment(`There is no ${MANIFEST_NAME} in or above the folder of ${specFile}.`);
}
