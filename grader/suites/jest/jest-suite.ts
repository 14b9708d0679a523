import path from "node:path";
import type { Suite } from "../../assignment/suite";
import { BrokenAssignment } from "../../common/faults";
import type { Session } from "../../runner/session";
import type { Solutions } from "../../runner/solutions";
import type { FoundTest } from "../select";
import type { FileRun, OpenSuite } from "../suite-checks";
import { mistakeOfEnding, mistakeOfFailure } from "./mistakes";
import { runFile } from "./run-file";
import { JestThreads } from "./threads";
import { decideTests } from "./verdicts";
import { createWorkspace } from "./workspace";

export class JestSuite implements OpenSuite {
  private readonly threads: JestThreads;

  constructor(
    readonly suite: Suite,
    scratchFolder: string,
  ) {
    this.threads = new JestThreads(createWorkspace(suite, scratchFolder));
  }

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

  runFile(run: FileRun, session: Session): Promise<void> {
    return decideTests(run, session, this.threads);
  }

  end(): Promise<void> {
    return this.threads.end();
  }
}
