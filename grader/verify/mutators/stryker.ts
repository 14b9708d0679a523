// Stryker only supplies the edits: we apply and run them ourselves.

import ts = require("typescript");
import { BrokenAssignment, messageOf } from "../../common/faults";
import type { SourceFile } from "../../common/source-file";
import { isFunction, nameOf, parse } from "../../languages/typescript/syntax";
import type { TextEdit } from "../../syntax/tree";

/** Guests never run this statement, so no check could kill a mutant in it. */
const MAIN_BLOCK = /^if ?\(require\.main ===? module\)/;

export async function editsByStryker(file: SourceFile): Promise<TextEdit[]> {
  const mainBlocks = parse(file).statements.filter((statement) => MAIN_BLOCK.test(statement.getText()));
  return (await editsOf(file)).filter(
    ({ start }) => !mainBlocks.some(({ pos, end }) => pos <= start && start < end),
  );
}

async function editsOf(file: SourceFile): Promise<TextEdit[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silentLogger = new Proxy({}, { get: () => () => false }) as ConstructorParameters<
    typeof Instrumenter
  >[0];
  const { mutants } = await new Instrumenter(silentLogger)
    .instrument([{ name: file.path, content: file.text, mutate: true }], {
      plugins: null,
      excludedMutations: [],
      // Stryker still lists ignored mutants, but skips instrumenting them, which is slow and can fail.
      ignorers: [{ shouldIgnore: () => "only listed" }],
    })
    .catch((error: unknown) => {
      throw new BrokenAssignment(`The reference's ${file.path} cannot be mutated: ${messageOf(error)}`);
    });
  const lineStarts = parse(file).getLineStarts();
  return mutants.map(({ location, replacement, mutatorName }) => {
    const [start, end] = [location.start, location.end].map(({ line, column }) => lineStarts[line] + column);
    // In `a && b && c`, a change of the first operator must not regroup the second.
    const isOperand = mutatorName === "LogicalOperator" && /^\s*(&&|\|\||\?\?)/.test(file.text.slice(end));
    return { start, end, replacement: isOperand ? `(${replacement})` : replacement };
  });
}

/** The name of the outermost function around an offset. */
export function functionNameAt(node: ts.Node, offset: number): string | undefined {
  if (offset < node.pos || offset >= node.end) return undefined;
  if (ts.isConstructorDeclaration(node)) return "constructor";
  if (ts.isAccessor(node)) return node.name.getText();
  return (
    (isFunction(node) && nameOf(node)) || ts.forEachChild(node, (child) => functionNameAt(child, offset))
  );
}
