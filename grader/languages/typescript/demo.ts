// A demo is the top-level code after a file's last required declaration, where a student tries out their work.
// The guest is notified before each of its statements.

import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import {
  derivedFunctionsOf,
  type Export,
  exportsOf,
  isAssignment,
  referenceIn,
  looksLikeFunction,
} from "./exports";
import { importsOf } from "./imports";
import { classesOf, functionsOf, identifiersOf, isAmbient, nameOf, nodesOf } from "./syntax";

const Kind = ts.SyntaxKind;
const DECLARATIONS = [
  ...[Kind.FunctionDeclaration, Kind.ClassDeclaration, Kind.ModuleDeclaration, Kind.VariableDeclaration],
  ...[Kind.BindingElement, Kind.ImportSpecifier, Kind.ImportClause, Kind.NamespaceImport],
];

export type Scope = ts.SourceFile | ts.ModuleBlock | ts.Block;

/** What the assignment requires of a file. */
export interface Role {
  /** The names of the required functions and classes. */
  required: readonly string[];
  /** Whether it is a required module's own file, rather than a helper. */
  isModule: boolean;
}

/** The statements of `scopes` count as the top level. */
export function demoIn(file: SourceFile, scopes: readonly Scope[], role: Role): ts.Statement[] {
  const ends = neededIn(file, scopes, role).map((node) => statementOf(node, scopes).end);
  if (ends.length === 0) return [];
  const start = ends.reduce((a, b) => Math.max(a, b));
  return scopes.flatMap(({ statements }) =>
    statements.filter((each) => each.pos >= start && isExecutable(each)),
  );
}

/** The top-level statement that a node is part of. */
export function statementOf(node: ts.Node, scopes: readonly Scope[]): ts.Node {
  return ts.findAncestor(node, ({ parent }) => scopes.includes(parent as Scope))!;
}

/** Whether it runs with the top level, rather than in a call. */
export function isTopLevel(node: ts.Node, scopes: readonly Scope[]): boolean {
  const enclosing = ts.findAncestor(node.parent, ts.isFunctionLike);
  return !enclosing || scopes.some(({ parent }) => parent === enclosing);
}

/** The code that must run before the required members exist. */
function neededIn(file: SourceFile, scopes: readonly Scope[], { required, isModule }: Role): ts.Node[] {
  const definitions = [...functionsOf(file), ...classesOf(file)];
  const exported = exportsOf(file)
    .filter(({ node, name }) => isTopLevel(node, scopes) && (name ? required.includes(name) : isModule))
    .map((each) => ({ isNamed: each.name !== undefined, sources: sourcesOf(each, file, scopes) }));
  const needed = [
    ...declarationsIn(file, scopes, required),
    ...required.flatMap((name) => replacementsOf(name, file, scopes)),
    ...definitions.filter((node) => isModule && hasModifier(node, ts.ModifierFlags.Default)),
    ...exported.flatMap(({ isNamed, sources }) =>
      sources.filter((node) => isNamed || !ts.isFunctionDeclaration(node)),
    ),
  ];
  if (needed.length > 0 || !isModule) return needed;
  // A module that declares no required name must export the work anonymously, or import it.
  return [
    ...exported.flatMap(({ sources }) => sources),
    ...importsOf(file).flatMap(({ specifier, node }) => (specifier.startsWith(".") ? [node] : [])),
  ];
}

/** The code that must run for an export to have its value. An export that only names a declaration can run later. */
function sourcesOf({ node, name, value }: Export, file: SourceFile, scopes: readonly Scope[]): ts.Node[] {
  if (!name && ts.isObjectLiteralExpression(value)) return [];
  const reference = referenceIn(value);
  if (!reference) return [node];
  const { variable } = reference;
  const declarations = identifiersOf(file, variable)
    .filter((each) => (each.parent as ts.NamedDeclaration).name === each)
    .map(({ parent }) => parent)
    .filter((each) => DECLARATIONS.includes(each.kind) && isTopLevel(each, scopes));
  // Each member of an exported object literal is listed as an export itself.
  const isLiteral = (each: ts.Node): boolean =>
    !name && ts.isVariableDeclaration(each) && ts.isObjectLiteralExpression(each.initializer ?? each);
  return [...declarations.filter((each) => !isLiteral(each)), ...replacementsOf(variable, file, scopes)];
}

/** Reassignments, such as `twice = other` or `Calc.twice = other`. */
function replacementsOf(name: string, file: SourceFile, scopes: readonly Scope[]): ts.Node[] {
  return identifiersOf(file, name).flatMap((each) => {
    const { parent } = each;
    const target = ts.isPropertyAccessExpression(parent) && parent.name === each ? parent : each;
    const node = target.parent;
    if (!isAssignment(node) || node.left !== target || !isTopLevel(node, scopes)) return [];
    const isExport = /^(module\.)?exports\./.test(target.getText());
    return isExport || node.right.getText() === name || !looksLikeFunction(node.right, file) ? [] : [node];
  });
}

/** A demo may reuse a required name, so an ambiguous declaration counts only if there is no other. */
function declarationsIn(file: SourceFile, scopes: readonly Scope[], required: readonly string[]): ts.Node[] {
  const all = [...functionsOf(file), ...classesOf(file), ...derivedFunctionsOf(file)].filter((node) =>
    required.includes(nameOf(node) ?? ""),
  );
  const exported = nodesOf<ts.VariableDeclaration>(file, Kind.VariableDeclaration).filter(
    (node) => required.includes(nameOf(node) ?? "") && hasModifier(node, ts.ModifierFlags.Export),
  );
  const countInSameStatement = (node: ts.Node): number =>
    all.filter((each) => statementOf(each, scopes) === statementOf(node, scopes)).length;
  return required.flatMap((name) => {
    const isNamed = (node: ts.Declaration): boolean => nameOf(node) === name;
    const named = all.filter(isNamed);
    const certain = [...named.filter((node) => !isAmbiguous(node, scopes)), ...exported.filter(isNamed)];
    if (certain.length > 0) return certain;
    return named.sort((a, b) => countInSameStatement(b) - countInSameStatement(a)).slice(0, 1);
  });
}

function isAmbiguous(node: ts.Node, scopes: readonly Scope[]): boolean {
  if (ts.isVariableDeclaration(node) || !isTopLevel(node, scopes)) return true;
  const holder = ts.isPropertyAssignment(node.parent) ? node.parent.parent : node.parent;
  if (!ts.isObjectLiteralExpression(holder)) return false;
  const isPrototype = (each: ts.Node): boolean =>
    ts.isPropertyAccessExpression(each) && each.name.text === "prototype";
  return !ts.forEachChild(holder.parent, isPrototype);
}

function hasModifier(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}

function isExecutable(statement: ts.Statement): boolean {
  const onlyDeclares =
    ts.isFunctionDeclaration(statement) ||
    ts.isInterfaceDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement) ||
    ts.isExportDeclaration(statement) ||
    ts.isEmptyStatement(statement);
  return !onlyDeclares && !isAmbient(statement);
}
