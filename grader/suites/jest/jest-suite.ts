// Makes a check of each test in an assignment's Jest files.

import path from "node:path";
import type { Suite, SuiteTest } from "../../assignment/suite";
import type { Check, CheckContext } from "../../checks/check";
import { BrokenAssignment } from "../../common/faults";
import { deriveSeed } from "../../common/hash";
import type { Program } from "../../languages/language";
import type { Solutions } from "../../runner/solutions";
import { type FoundTest, selectTests } from "../select";
import { mistakeOfEnding, mistakeOfFailure } from "./mistakes";
import { runFile } from "./run-file";
import { JestThreads } from "./threads";
import { FileVerdicts } from "./verdicts";
import { createWorkspace } from "./workspace";

export class JestSuite {
  private readonly threads: JestThreads;
  /** By seed and file. */
  private readonly verdicts = new WeakMap<Program, Map<string, FileVerdicts>>();

  constructor(
    private readonly suite: Suite,
    scratchFolder: string,
  ) {
    this.threads = new JestThreads(createWorkspace(suite, scratchFolder));
  }

  /** Loads each file on the reference, to see which tests it declares. */
  async findTests(solutions: Solutions, seed: number): Promise<FoundTest[]> {
    const reference = await solutions.runner();
    const found: FoundTest[] = [];
    for (const file of Object.keys(this.suite.files)) {
      const collected = await reference.inSession(seed, async (session) => {
        const { collected, loadFailure, ending } = await runFile(
          { file, seed },
          () => [],
          session,
          this.threads,
        );
        const source = path.join(this.suite.root, file);
        const mistake = ending
          ? mistakeOfEnding(ending.observed, ending.scene, source, session)
          : loadFailure && mistakeOfFailure(loadFailure, "", source, session);
        // Jest objects to a file without tests, such as one that only declares them for others.
        if (!mistake || collected) return collected!;
        const omit = `To leave it out, add "${path.basename(file)}" to "omit" under "tests" in the manifest.`;
        throw new BrokenAssignment(`${source} does not load with the reference. ${mistake.message}\n${omit}`);
      });
      found.push(...collected.map((test, number) => ({ ...test, file, number, outOf: collected.length })));
    }
    return found;
  }

  /** `others` are the checks whose ids are taken. */
  async checks(solutions: Solutions, seed: number, others: readonly Check[] = []): Promise<Check[]> {
    const tests =
      this.suite.tests ??
      selectTests(
        await this.findTests(solutions, seed),
        this.suite,
        others.map(({ id }) => id),
      );
    return tests.map((test) =>
      this.checkOf(
        test,
        tests.filter(({ file }) => file === test.file),
      ),
    );
  }

  end(): Promise<void> {
    return this.threads.end();
  }

  private checkOf(test: SuiteTest, ofFile: SuiteTest[]): Check {
    const { id, name, points, hidden, file } = test;
    const verdictsOf = (program: Program, { seed }: CheckContext): FileVerdicts => {
      if (!this.verdicts.has(program)) this.verdicts.set(program, new Map());
      const [known, key] = [this.verdicts.get(program)!, `${seed} ${file}`];
      if (!known.has(key))
        known.set(key, new FileVerdicts(ofFile, deriveSeed(seed, path.basename(file)), this.threads));
      return known.get(key)!;
    };
    return {
      ...{ id, title: name, points, hidden, test, declaredAt: [] },
      prepare: (context) => (session) => verdictsOf(session.program, context).expectPass(test, session),
    };
  }
}
