import ts = require("typescript");
import { MAIN } from "../../assignment/signature";
import type { SourceFile } from "../../common/source-file";
import { isFunction, nameOf, parse, walk } from "./syntax";

/**
 * Whether the source shows that `main` pauses for ever, so that nobody need wait to see: the program's only
 * pause is a step of main's `while (true)`, and no statement leaves the loop or the program.
 */
export function isMainEndless(files: readonly SourceFile[], pauseMethod: string): boolean {
  const pauses: ts.Node[] = [];
  let hasWayOut = false;
  for (const file of files) {
    walk(parse(file), (node) => {
      if (ts.isIdentifier(node) && node.text === pauseMethod) pauses.push(node);
      hasWayOut ||= ts.isThrowStatement(node) || (ts.isIdentifier(node) && /^(exit|abort)$/.test(node.text));
    });
  }
  if (hasWayOut || pauses.length !== 1) return false;

  const call = pauses[0].parent.parent;
  if (!ts.isCallExpression(call) || !ts.isExpressionStatement(call.parent)) return false;
  const loop = call.parent.parent.parent;
  if (!loop || !isUnconditionalLoop(loop)) return false;
  const owner = loop.parent.parent;
  if (!owner || !isFunction(owner) || nameOf(owner) !== MAIN) return false;

  walk(loop, (node) => (hasWayOut ||= ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node)));
  return !hasWayOut;
}

function isUnconditionalLoop(node: ts.Node): boolean {
  if (ts.isForStatement(node)) return node.condition === undefined;
  return ts.isWhileStatement(node) && node.expression.kind === ts.SyntaxKind.TrueKeyword;
}
