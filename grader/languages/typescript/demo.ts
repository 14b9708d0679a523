// A demo is the top-level code that follows a file's last required declaration, in which a student tries
// their work out. The guest is told as each of its statements begins.

import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { importsOf } from "./imports";
import { classesOf, functionsOf, isAmbient, nameOf } from "./syntax";

export type Scope = ts.SourceFile | ts.ModuleBlock | ts.Block;

/** What the assignment wants of a file. */
export interface Role {
  /** The names of the required functions and classes. */
  required: readonly string[];
  /** Whether it is a required module's own file, rather than a helper. */
  isModule: boolean;
}

/** `scopes` are those whose statements count as the top level. */
export function demoIn(file: SourceFile, scopes: readonly Scope[], role: Role): ts.Statement[] {
  const isScope = new Set<ts.Node>(scopes);
  const ends = lastNeeded(file, role).map(
    (node) => ts.findAncestor(node, ({ parent }) => isScope.has(parent))!.end,
  );
  if (ends.length === 0) return [];
  const start = ends.reduce((a, b) => Math.max(a, b));
  return scopes.flatMap(({ statements }) => statements.filter((each) => each.pos >= start && runs(each)));
}

/** A module that declares nothing that is required must be importing it. */
function lastNeeded(file: SourceFile, { required, isModule }: Role): ts.Node[] {
  const declarations = [...functionsOf(file), ...classesOf(file)].filter(
    (node) => required.includes(nameOf(node) ?? "") || (isModule && isSoleExport(node)),
  );
  if (declarations.length > 0 || !isModule) return declarations;
  return importsOf(file).flatMap(({ specifier, node }) => (specifier.startsWith(".") ? [node] : []));
}

function isSoleExport(node: ts.Declaration): boolean {
  const { parent } = node;
  if (ts.isExportAssignment(parent)) return true;
  if (ts.isBinaryExpression(parent)) return parent.left.getText() === "module.exports";
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Default) !== 0;
}

function runs(statement: ts.Statement): boolean {
  const onlyDeclares =
    ts.isFunctionDeclaration(statement) ||
    ts.isInterfaceDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement) ||
    ts.isExportDeclaration(statement) ||
    ts.isEmptyStatement(statement);
  return !onlyDeclares && !isAmbient(statement);
}
