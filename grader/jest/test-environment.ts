import { existsSync } from "node:fs";
import path from "node:path";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Circus } from "@jest/types";
import { TestEnvironment } from "jest-environment-node";
import { MANIFEST_NAME } from "../assignment/manifest";
import type { Check } from "../checks/check";
import { BrokenAssignment, UsageError } from "../common/faults";
import type { Feedback } from "../feedback/feedback";
import { Engine, type EngineSettings } from "../grading/engine";
import { NODE_PROBE } from "../languages/typescript/launch";
import { programAt } from "../prepare/one-program";
import { openAssignment } from "../prepare/open-assignment";
import { failureAsText } from "../reports/failure";
import { Rejection } from "../results/rejection";
import { ProgramRunner } from "../runner/program-runner";
import { chooseConfinement } from "../sandbox/choose-confinement";
import { shareCollectionsWith, SPEC_TIMEOUT_MS } from "./config";
import { checkDeclaredBy } from "./declared-check";

/** For plain `npx jest`: each check is a test of the reference, or of the submission that PLUMBLINE_SUBMISSION names. */
export default class SpecEnvironment extends TestEnvironment {
  private readonly specFile: string;
  private settings!: EngineSettings;
  /** By the placeholder function of each one's test. */
  private readonly checks = new Map<unknown, Check>();
  private engine?: Engine;
  private student?: { runner: ProgramRunner; feedback: Feedback };

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    shareCollectionsWith(this.global);
    this.specFile = context.testPath;
  }

  override async setup(): Promise<void> {
    await super.setup();
    const assignment = await openAssignment(assignmentFolderOf(this.specFile));
    const seed = Number(process.env.PLUMBLINE_SEED || assignment.seed);
    if (!Number.isInteger(seed)) throw new UsageError("PLUMBLINE_SEED must be a whole number.");
    const { confinement } = chooseConfinement("auto", NODE_PROBE);
    this.settings = {
      assignment,
      seed,
      confinement,
      warn: (message) => process.stderr.write(`${message}\n`),
    };
  }

  handleTestEvent(event: Circus.Event): void {
    if (event.name === "add_test") {
      const check = checkDeclaredBy(event, this.global.Error);
      if (check) this.checks.set(event.fn, check);
    }
    if (event.name === "run_start") this.engine = new Engine([...this.checks.values()], this.settings);
    if (event.name === "test_start") {
      const check = this.checks.get(event.test.fn);
      if (!check) return;
      event.test.fn = () => this.runCheck(this.engine!, check.id);
      event.test.timeout = SPEC_TIMEOUT_MS;
    }
  }

  override async teardown(): Promise<void> {
    await Promise.all([this.student?.runner.end(), this.engine?.solutions.end()]);
    await super.teardown();
  }

  private async runCheck(engine: Engine, id: string): Promise<void> {
    this.student ??= { runner: await this.newRunner(), feedback: engine.newFeedback() };
    const check = engine.checks.find((each) => each.id === id)!;
    const verdict = await engine.runCheck(check, this.student.runner, this.student.feedback);
    if (verdict !== "passed") throw testFailure(failureAsText(verdict));
  }

  private async newRunner(): Promise<ProgramRunner> {
    try {
      const program = await programAt(
        process.env.PLUMBLINE_SUBMISSION || undefined,
        this.settings.assignment,
      );
      return new ProgramRunner(program, this.settings);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      throw testFailure(failureAsText({ message: `${error.status}: ${error.message}` }));
    }
  }
}

/** A stack would point into our code, not the student's. */
function testFailure(message: string): Error {
  return Object.assign(new Error(message), { stack: "" });
}

function assignmentFolderOf(specFile: string): string {
  for (let folder = path.dirname(specFile); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, MANIFEST_NAME))) return folder;
  }
  throw new BrokenAssignment(`There is no ${MANIFEST_NAME} in or above the folder of ${specFile}.`);
}
