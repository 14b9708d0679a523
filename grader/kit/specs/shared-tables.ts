// A declaration is copied into a kit in full, even if the visible checks read only some of its data.

import ts = require("typescript");
import { MANIFEST_NAME } from "../../assignment/manifest";
import type { DependencyGraph } from "./dependency-graph";

/** An access that may read all of a table. */
const WHOLE = "";
const PICKING_METHODS = ["slice", "at", "filter", "find"];
const READS_FILE = /\b(readFileSync|require)\(\W*(__dirname|path|join|\.)/;

/** Finds a table of which the visible checks read some entries, and a hidden check reads others. */
export function findSharedTable(
  kept: ts.Node[],
  hidden: ts.Node[],
  graph: DependencyGraph,
): ts.Node | undefined {
  const hiddenOnly = graph.partsUsedBy(hidden).filter((part) => !kept.includes(part));
  if (hiddenOnly.length === 0) return undefined;

  const accessesTo = (table: ts.Node, parts: ts.Node[]): string[] =>
    parts
      .flatMap((part) => graph.nodesIn(part))
      .filter((node) => isUse(node) && graph.declarationsOf(node).includes(table))
      .map(accessAt);
  return kept.filter(isTable).find((table) => {
    const visibleAccesses = accessesTo(table, kept);
    if (visibleAccesses.includes(WHOLE)) return false;
    return accessesTo(table, hiddenOnly).some((access) => !visibleAccesses.includes(access));
  });
}

/** An array or object literal, or data that is read from a file. */
function isTable(part: ts.Node): boolean {
  if (ts.isVariableDeclaration(part)) {
    const value = part.initializer?.getText() ?? "";
    return /^[[{]/.test(value) || READS_FILE.test(value);
  }
  const from = ts.findAncestor(part.parent, ts.isImportDeclaration)?.moduleSpecifier.getText() ?? "";
  return /\.json["']$/.test(from) && !from.includes(MANIFEST_NAME);
}

function isUse(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const isItsDeclaration = ts.isVariableDeclaration(node.parent) && node.parent.name === node;
  const isImportExportOrType = [ts.isImportDeclaration, ts.isExportDeclaration, ts.isTypeNode].some((is) =>
    ts.findAncestor(node, is),
  );
  return !isItsDeclaration && !isImportExportOrType;
}

/** How a table is accessed where its name is used, such as "[0]", ".easy" or ".slice(0,2)". */
function accessAt(name: ts.Node): string {
  // In `cases.TABLE`, the table is the whole expression.
  const table = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const access = table.parent;
  const textOf = (node: ts.Node): string => node.getText().slice(table.getWidth()).replace(/\s/g, "");
  if (ts.isElementAccessExpression(access))
    return ts.isLiteralExpression(access.argumentExpression) ? textOf(access) : WHOLE;
  if (!ts.isPropertyAccessExpression(access) || access.name.text === "length") return WHOLE;
  const isCalled = ts.isCallExpression(access.parent) && access.parent.expression === access;
  if (!isCalled) return textOf(access);
  return PICKING_METHODS.includes(access.name.text) ? textOf(access.parent) : WHOLE;
}
