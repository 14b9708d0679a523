// Reads and changes Jest's tree of one file's tests.

import type { Circus } from "@jest/types";
import type { CollectedTest } from "./messages";

export function testsIn({ children }: Circus.DescribeBlock): Circus.TestEntry[] {
  return children.flatMap((child) => (child.type === "test" ? child : testsIn(child)));
}

/** Without any `test.todo`, and without the placeholders of a spec's checks. */
export function collect({
  rootDescribeBlock,
  hasFocusedTests,
}: Circus.State): Map<Circus.TestEntry, CollectedTest> {
  const tests = testsIn(rootDescribeBlock).filter(
    ({ mode, fn }) => mode !== "todo" && !("declaration" in fn),
  );
  return new Map(
    tests.map((test) => {
      const path = pathTo(test);
      const modes = path.map(({ mode }) => mode);
      const isSkipped = modes.includes("skip") || (hasFocusedTests && !modes.includes("only"));
      return [test, { name: path.map(({ name }) => name).join(" "), title: test.name, isSkipped }];
    }),
  );
}

/** Overrides the file's own `skip` and `only`. */
export function runOnly(state: Circus.State, chosen: readonly Circus.TestEntry[]): void {
  state.hasFocusedTests = false;
  for (const test of testsIn(state.rootDescribeBlock)) {
    if (!chosen.includes(test)) test.mode = "skip";
    else for (const each of pathTo(test)) each.mode = undefined;
  }
}

function pathTo(node: Circus.TestEntry | Circus.DescribeBlock): (Circus.TestEntry | Circus.DescribeBlock)[] {
  return node.parent ? [...pathTo(node.parent), node] : [];
}
