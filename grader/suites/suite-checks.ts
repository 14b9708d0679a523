// Makes a check of each of an instructor's tests, whatever their framework.

import path from "node:path";
import type { Suite, SuiteTest } from "../assignment/suite";
import type { Check } from "../checks/check";
import { deriveSeed } from "../common/hash";
import type { Mistake } from "../failures/mistake";
import type { Program } from "../languages/language";
import type { Session } from "../runner/session";
import type { Solutions } from "../runner/solutions";
import { type FoundTest, selectTests } from "./select";

export interface OpenSuite {
  readonly suite: Suite;
  /** The tests that each file declares when it is loaded with the reference. */
  findTests(solutions: Solutions, seed: number): Promise<FoundTest[]>;
  /** Runs these tests of one file, from its top. It decides at least one that was undecided, or drops one. */
  runFile(run: FileRun, session: Session): Promise<void>;
  end(): Promise<void>;
}

/**
 * One program's verdicts on one test file. Tests may depend on earlier ones, so the whole file is run at once. If a test
 * ends the guest, the file is run again without that test.
 */
export class FileRun {
  readonly file: string;
  private readonly verdicts = new Map<SuiteTest, Mistake | "passed">();

  constructor(
    /** Those that are still to be run. */
    public tests: readonly SuiteTest[],
    readonly seed: number,
  ) {
    this.file = tests[0].file;
  }

  /** The first verdict stands. */
  decide(tests: readonly SuiteTest[], verdict: Mistake | "passed"): void {
    for (const test of tests) if (!this.verdicts.has(test)) this.verdicts.set(test, verdict);
  }

  /** Fails these tests, and leaves them out of later runs. */
  drop(tests: readonly SuiteTest[], mistake: Mistake): void {
    this.decide(tests, mistake);
    this.tests = this.tests.filter((test) => !tests.includes(test));
  }

  async expectPass(test: SuiteTest, run: () => Promise<void>): Promise<void> {
    while (!this.verdicts.has(test)) await run();
    const verdict = this.verdicts.get(test)!;
    if (verdict !== "passed") throw verdict;
  }
}

export async function suiteChecks(
  open: OpenSuite,
  solutions: Solutions,
  seed: number,
  takenIds: readonly string[],
): Promise<Check[]> {
  const tests = open.suite.tests ?? selectTests(await open.findTests(solutions, seed), open.suite, takenIds);
  /** By seed and file. */
  const runs = new WeakMap<Program, Map<string, FileRun>>();
  const runOf = (program: Program, file: string, seed: number): FileRun => {
    if (!runs.has(program)) runs.set(program, new Map());
    const [known, key] = [runs.get(program)!, `${seed} ${file}`];
    if (!known.has(key))
      known.set(
        key,
        new FileRun(
          tests.filter((each) => each.file === file),
          deriveSeed(seed, path.basename(file)),
        ),
      );
    return known.get(key)!;
  };
  return tests.map((test) => ({
    ...{ id: test.id, title: test.name, points: test.points, hidden: test.hidden, test, declaredAt: [] },
    prepare: (context) => (session) => {
      const run = runOf(session.program, test.file, context.seed);
      return run.expectPass(test, () => open.runFile(run, session));
    },
  }));
}
