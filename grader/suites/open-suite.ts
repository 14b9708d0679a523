import type { Suite } from "../assignment/suite";
import { JestSuite } from "./jest/jest-suite";
import { JUnitSuite } from "./junit/junit-suite";
import type { OpenSuite } from "./suite-checks";

export function openSuite(suite: Suite, scratchFolder: string): OpenSuite {
  return suite.junit ? new JUnitSuite(suite) : new JestSuite(suite, scratchFolder);
}
