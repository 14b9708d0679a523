import type { Suite } from "../assignment/suite";
import { JUnitSuite } from "./junit/junit-suite";
import type { OpenSuite } from "./suite-checks";

/** A kit's grader may have no Jest to import. */
export async function openSuite(suite: Suite, scratchFolder: string): Promise<OpenSuite> {
  return suite.junit
    ? new JUnitSuite(suite)
    : new (await import("./jest/jest-suite")).JestSuite(suite, scratchFolder);
}
