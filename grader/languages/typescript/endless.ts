import ts = require("typescript");
import { MAIN } from "../../assignment/signature";
import type { SourceFile } from "../../common/source-file";
import { identifiersOf, isFunction, nameOf, nodesOf } from "./syntax";

/**
 * Whether the source shows that `main` pauses for ever, so that nobody need wait to see: the program's only
 * pause is a step of main's `while (true)`, and no statement leaves the loop or the program.
 */
export function isMainEndless(files: readonly SourceFile[], pauseMethod: string): boolean {
  const named = (name: string): ts.Node[] => files.flatMap((file) => identifiersOf(file, name));
  const pauses = named(pauseMethod);
  const throws = files.flatMap((file) => nodesOf(file, ts.SyntaxKind.ThrowStatement));
  const waysOut = [...throws, ...named("exit"), ...named("abort")];
  if (waysOut.length > 0 || pauses.length !== 1) return false;

  const call = pauses[0].parent.parent;
  if (!ts.isCallExpression(call) || !ts.isExpressionStatement(call.parent)) return false;
  const loop = call.parent.parent.parent;
  if (!loop || !isUnconditionalLoop(loop)) return false;
  const owner = loop.parent.parent;
  if (!owner || !isFunction(owner) || nameOf(owner) !== MAIN) return false;

  const { BreakStatement, ContinueStatement, ReturnStatement } = ts.SyntaxKind;
  const jumps = files.flatMap((file) => nodesOf(file, BreakStatement, ContinueStatement, ReturnStatement));
  return !jumps.some((jump) => ts.findAncestor(jump, (node) => node === loop));
}

function isUnconditionalLoop(node: ts.Node): boolean {
  if (ts.isForStatement(node)) return node.condition === undefined;
  return ts.isWhileStatement(node) && node.expression.kind === ts.SyntaxKind.TrueKeyword;
}
