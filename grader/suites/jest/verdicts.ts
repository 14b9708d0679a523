import path from "node:path";
import type { SuiteTest } from "../../assignment/suite";
import { Mistake } from "../../failures/mistake";
import type { Session } from "../../runner/session";
import type { CollectedTest } from "./messages";
import { mistakeOfEnding, mistakeOfFailure } from "./mistakes";
import { runFile } from "./run-file";
import type { JestThreads } from "./threads";

/**
 * One program's verdicts on one test file. Tests may depend on earlier ones, so the whole file is run at once. If a test
 * ends the guest, the file is run again from the top without that test.
 */
export class FileVerdicts {
  private readonly verdicts = new Map<SuiteTest, Mistake | "passed">();
  private readonly fatal = new Set<SuiteTest>();

  constructor(
    private readonly tests: readonly SuiteTest[],
    private readonly seed: number,
    private readonly threads: JestThreads,
  ) {}

  async expectPass(test: SuiteTest, session: Session): Promise<void> {
    while (!this.verdicts.has(test)) await this.run(session);
    const verdict = this.verdicts.get(test)!;
    if (verdict !== "passed") throw verdict;
  }

  private async run(session: Session): Promise<void> {
    const { tests, seed, threads } = this;
    const [{ file }] = tests;
    let byNumber = new Map<number, SuiteTest>();
    const choose = (collected: CollectedTest[]): number[] => {
      byNumber = new Map(
        tests.filter((test) => !this.fatal.has(test)).map((test) => [numberOf(test, collected), test]),
      );
      byNumber.delete(-1);
      return [...byNumber.keys()];
    };
    const { verdicts, loadFailure, ending } = await runFile({ file, seed }, choose, session, threads);

    const source = path.join(threads.workspace.root, file);
    for (const [number, { failure, printed }] of verdicts)
      this.decide(
        [byNumber.get(number)!],
        failure ? mistakeOfFailure(failure, printed, source, session) : "passed",
      );
    if (ending) {
      const running = ending.tests?.flatMap((number) => byNumber.get(number) ?? []) ?? [];
      const fatal = running.length > 0 ? running : tests;
      for (const test of fatal) this.fatal.add(test);
      this.decide(
        fatal,
        mistakeOfEnding({ ...ending.observed, printed: ending.printed }, ending.scene, source, session),
      );
    } else if (loadFailure) this.decide(tests, mistakeOfFailure(loadFailure, "", source, session));
    else
      this.decide(tests, new Mistake("This test is made from a value of yours, which does not lead to it."));
  }

  /** The first verdict stands. */
  private decide(tests: readonly SuiteTest[], verdict: Mistake | "passed"): void {
    for (const test of tests) if (!this.verdicts.has(test)) this.verdicts.set(test, verdict);
  }
}

/** A file may make its tests' names, or even its tests, from a student's values. -1 if the test is not there. */
function numberOf({ name, number, outOf }: SuiteTest, collected: readonly CollectedTest[]): number {
  return collected.length === outOf ? number : collected.findIndex((each) => each.name === name);
}
