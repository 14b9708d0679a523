// A declaration goes into a kit whole, though the visible checks may take only a part of it.

import ts = require("typescript");
import { MANIFEST_NAME } from "../../assignment/manifest";
import type { Usable, Uses } from "./uses";

const WHOLE = "";
const PICKING_METHODS = ["slice", "at", "filter", "find"];

/** A table of data from which the visible checks take some parts, and a hidden check another. */
export function sharedTableAmong(kept: Set<Usable>, hidden: ts.Node[], uses: Uses): ts.Node | undefined {
  const nodesAmong = (all: Iterable<Usable>): ts.Node[] =>
    [...all].filter((each) => typeof each !== "string");
  const shown = nodesAmong(kept);
  const secret = nodesAmong(uses.reachedFrom(hidden, () => false)).filter((part) => !kept.has(part));
  if (secret.length === 0) return undefined;

  const takenFrom = (table: ts.Node, users: ts.Node[]): string[] =>
    users
      .flatMap((part) => uses.nodesIn(part))
      .filter((node) => isUse(node) && uses.declarationsOf(node).includes(table))
      .map(partTakenBy);
  return shown.filter(isTable).find((table) => {
    const visibleParts = takenFrom(table, shown);
    return (
      !visibleParts.includes(WHOLE) && takenFrom(table, secret).some((part) => !visibleParts.includes(part))
    );
  });
}

/** A list or an object that is written out, or read from a file. */
function isTable(part: ts.Node): boolean {
  if (ts.isVariableDeclaration(part))
    return /^[[{]|\b(readFileSync|require)\(\W*(__dirname|path|join|\.)/.test(
      part.initializer?.getText() ?? "",
    );
  const from = ts.findAncestor(part.parent, ts.isImportDeclaration)?.moduleSpecifier.getText() ?? "";
  return /\.json["']$/.test(from) && !from.includes(MANIFEST_NAME);
}

function isUse(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const isItsDeclaration = ts.isVariableDeclaration(node.parent) && node.parent.name === node;
  const passesItOn = [ts.isImportDeclaration, ts.isExportDeclaration, ts.isTypeNode].some((is) =>
    ts.findAncestor(node, is),
  );
  return !isItsDeclaration && !passesItOn;
}

/** Such as "[0]", ".easy" or ".slice(0,2)". */
function partTakenBy(name: ts.Node): string {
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
