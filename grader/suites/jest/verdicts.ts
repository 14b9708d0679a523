import path from "node:path";
import type { SuiteTest } from "../../assignment/suite";
import { Mistake } from "../../failures/mistake";
import type { Session } from "../../runner/session";
import type { FileRun } from "../suite-checks";
import type { CollectedTest } from "./messages";
import { mistakeOfEnding, mistakeOfFailure } from "./mistakes";
import { runFile } from "./run-file";
import type { JestThreads } from "./threads";

/** Runs a file once, and records what became of its tests. */
export async function decideTests(run: FileRun, session: Session, threads: JestThreads): Promise<void> {
  const { tests, file, seed } = run;
  let byNumber = new Map<number, SuiteTest>();
  const choose = (collected: CollectedTest[]): number[] => {
    byNumber = new Map(tests.map((test) => [numberOf(test, collected), test]));
    byNumber.delete(-1);
    return [...byNumber.keys()];
  };
  const { verdicts, loadFailure, ending } = await runFile({ file, seed }, choose, session, threads);

  const source = path.join(threads.workspace.root, file);
  for (const [number, { failure, printed }] of verdicts)
    run.decide(
      [byNumber.get(number)!],
      failure ? mistakeOfFailure(failure, printed, source, session) : "passed",
    );
  if (ending) {
    const running = ending.tests?.flatMap((number) => byNumber.get(number) ?? []) ?? [];
    run.drop(
      running.length > 0 ? running : tests,
      mistakeOfEnding({ ...ending.observed, printed: ending.printed }, ending.scene, source, session),
    );
  } else if (loadFailure) run.decide(tests, mistakeOfFailure(loadFailure, "", source, session));
  else run.decide(tests, new Mistake("This test is made from a value of yours, which does not lead to it."));
}

/** A file may make its tests' names, or even its tests, from a student's values. -1 if the test is not there. */
function numberOf({ name, number, outOf }: SuiteTest, collected: readonly CollectedTest[]): number {
  return collected.length === outOf ? number! : collected.findIndex((each) => each.name === name);
}
