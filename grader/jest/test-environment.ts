import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Circus } from "@jest/types";
import { TestEnvironment } from "jest-environment-node";
import type { Check } from "../checks/check";
import { UsageError } from "../common/faults";
import type { Feedback } from "../feedback/feedback";
import { Engine, type EngineSettings } from "../grading/engine";
import { nameWithin } from "../intake/paths";
import { confinementFor } from "../languages/confinement";
import { programAt } from "../prepare/one-program";
import { openAssignment } from "../prepare/open-assignment";
import { failureAsText } from "../reports/failure";
import { Rejection } from "../results/rejection";
import { ProgramRunner } from "../runner/program-runner";
import { Solutions } from "../runner/solutions";
import { collect, runOnly, testsIn } from "../suites/jest/collect";
import { JestSuite } from "../suites/jest/jest-suite";
import { shareCollectionsWith, SPEC_TIMEOUT_MS } from "./config";
import { assignmentFolderOf } from "./course";
import { checkDeclaredBy } from "./declared-check";
import { suiteChecks } from "../suites/suite-checks";

/** For plain `npx jest`: each check is a test of the reference, or of the submission that PLUMBLINE_SUBMISSION names. */
export default class SpecEnvironment extends TestEnvironment {
  private readonly specFile: string;
  private settings!: EngineSettings;
  /** By the placeholder function of each one's test. */
  private readonly checks = new Map<unknown, Check>();
  private engine?: Engine;
  private suite?: { tests: JestSuite; scratchFolder: string };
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
    const { confinement } = await confinementFor("auto");
    this.settings = {
      assignment,
      seed,
      confinement,
      warn: (message) => process.stderr.write(`${message}\n`),
    };
  }

  async handleTestEvent(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === "add_test") {
      const check = checkDeclaredBy(event, this.global.Error);
      if (check) this.checks.set(event.fn, check);
    }
    if (event.name === "run_start") {
      const solutions = new Solutions(this.settings);
      await this.chooseTests(state, solutions);
      this.engine = new Engine([...this.checks.values()], this.settings, solutions);
    }
    if (event.name === "test_start") {
      const check = this.checks.get(event.test.fn);
      if (!check) return;
      event.test.fn = () => this.runCheck(this.engine!, check.id);
      event.test.timeout = SPEC_TIMEOUT_MS;
    }
  }

  override async teardown(): Promise<void> {
    await Promise.all([this.student?.runner.end(), this.engine?.solutions.end()]);
    await this.suite?.tests.end();
    if (this.suite) rmSync(this.suite.scratchFolder, { recursive: true, force: true });
    await super.teardown();
  }

  /** Replaces each plain test that counts by its check, and skips the others. */
  private async chooseTests(state: Circus.State, solutions: Solutions): Promise<void> {
    const { suite, testFiles } = this.settings.assignment;
    if (!suite || !testFiles.includes(this.specFile)) return;
    const scratchFolder = mkdtempSync(path.join(tmpdir(), "plumbline-"));
    this.suite = { tests: new JestSuite(suite, scratchFolder), scratchFolder };
    const entries = [...collect(state).keys()];
    const takenIds = [...this.checks.values()].map(({ id }) => id);
    for (const check of await suiteChecks(this.suite.tests, solutions, this.settings.seed, takenIds)) {
      if (check.test!.file !== nameWithin(suite.root, this.specFile)) continue;
      // The cases of a `test.each` may share one function.
      const placeholder = (): void => undefined;
      entries[check.test!.number!].fn = placeholder;
      this.checks.set(placeholder, check);
    }
    runOnly(
      state,
      testsIn(state.rootDescribeBlock).filter(({ fn }) => this.checks.has(fn)),
    );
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
