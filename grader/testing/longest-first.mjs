// Jest orders test files by their last duration. With no record it uses file size, which says little here, and a long
// file that starts late leaves the other cores idle.

import path from "node:path";
import Sequencer from "@jest/test-sequencer";

/** Those that take half a minute or more, the longest first. */
const LONG = [
  "grader/init/install.test.ts",
  "fixtures/tests/ocean/variants.test.ts",
  "fixtures/tests/swimsim/variants.test.ts",
  "grader/languages/java/differential.test.ts",
  "grader/languages/conformance.test.ts",
  "fixtures/tests/life/life.test.ts",
  "grader/grading/broken-assignment.test.ts",
  "fixtures/examples/examples.test.ts",
  "grader/languages/java/restrictions.test.ts",
  "grader/verify/verify.test.ts",
  "grader/init/init.test.ts",
  // Longer than most, but by now the first has filled npm's cache for it.
  "fixtures/tests/kits/kits.test.ts",
  "grader/cli/bad-input.test.ts",
  "fixtures/tests/swimsim/student.test.ts",
].map(path.normalize);

export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

/** The specs are short, and fill the gaps at the end. */
function rankOf({ path: file }) {
  const index = LONG.findIndex((name) => file.endsWith(name));
  return index >= 0 ? index : LONG.length + Number(file.endsWith(".spec.ts"));
}
