// What a file's export statements say, read without running them.

import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { identifiersOf, isFunction, nameOf, nodesOf } from "./syntax";

const Kind = ts.SyntaxKind;
const MODULE_EXPORTS = "module.exports";
const HOLDERS = [MODULE_EXPORTS, "exports"];
export const DEFAULT = `${MODULE_EXPORTS}.default`;

export interface Export {
  /** The assignment, call or declaration that creates it. */
  node: ts.Node;
  /** The code of the object that it adds to. An export with no `name` that is not a spread replaces that object. */
  holder: string;
  name?: string;
  isSpread?: boolean;
  value: ts.Node;
}

/** In source order. An object literal is followed by its members. */
export function exportsOf(file: SourceFile): Export[] {
  const assigned = identifiersOf(file, "exports").flatMap(({ parent }) => {
    const isModuleExports = ts.isPropertyAccessExpression(parent) && parent.name.text === "exports";
    return exportsBy(file, isModuleExports ? parent.parent : parent);
  });
  const sole = nodesOf<ts.ExportAssignment>(file, Kind.ExportAssignment).flatMap((node) =>
    replacementExports(file, node, node.isExportEquals ? MODULE_EXPORTS : DEFAULT, node.expression),
  );
  const listed = nodesOf<ts.ExportSpecifier>(file, Kind.ExportSpecifier).map((node): Export => {
    const { name, propertyName: value = name } = node;
    return { node, holder: MODULE_EXPORTS, name: name.text === "default" ? undefined : name.text, value };
  });
  return [...assigned, ...sole, ...listed].sort((a, b) => a.node.pos - b.node.pos);
}

/** `use` is the expression that contains `exports` or `module.exports`. */
function exportsBy(file: SourceFile, use: ts.Node): Export[] {
  if (isAssignment(use)) {
    const value = isAssignment(use.right) ? use.right.right : use.right;
    return use.left.getText() === MODULE_EXPORTS ? replacementExports(file, use, MODULE_EXPORTS, value) : [];
  }
  if (ts.isCallExpression(use) && use.expression.getText() === "Object.assign") {
    const holder = use.arguments.at(0)?.getText() ?? "";
    return HOLDERS.includes(holder)
      ? use.arguments.slice(1).flatMap((each) => spreadExports(use, holder, each))
      : [];
  }
  if (!ts.isPropertyAccessExpression(use) && !ts.isElementAccessExpression(use)) return [];
  const { parent: node } = use;
  const holder = use.expression.getText();
  const name = textOf(ts.isPropertyAccessExpression(use) ? use.name : use.argumentExpression);
  const isExport = name && HOLDERS.includes(holder) && isAssignment(node) && node.left === use;
  return isExport ? [{ node, holder, name, value: unwrap(node.right) }] : [];
}

function replacementExports(file: SourceFile, node: ts.Node, holder: string, given: ts.Expression): Export[] {
  const value = unwrap(given);
  if (ts.isObjectLiteralExpression(value))
    return [{ node, holder, value }, ...spreadExports(node, holder, value)];
  // For `const api = { … }`, the literal shows what `api` would hold if the file had run that far.
  const literals = (ts.isIdentifier(value) ? identifiersOf(file, value.text) : [])
    .flatMap(({ parent }) => (isTopLevelVariable(parent) ? (parent.initializer ?? []) : []))
    .filter((each) => each !== given && ts.isObjectLiteralExpression(unwrap(each)));
  if (literals.length === 0) return [{ node, holder, value }];
  return [...replacementExports(file, literals[0], holder, literals[0]), { node, holder, value }];
}

function spreadExports(node: ts.Node, holder: string, given: ts.Expression): Export[] {
  const value = unwrap(given);
  if (!ts.isObjectLiteralExpression(value)) return [{ node, holder, isSpread: true, value }];
  return value.properties.flatMap((member): Export[] => {
    if (ts.isSpreadAssignment(member)) return spreadExports(node, holder, member.expression);
    const name = textOf(member.name);
    if (name === undefined) return [];
    if (ts.isPropertyAssignment(member)) return [{ node, holder, name, value: unwrap(member.initializer) }];
    return [{ node, holder, name, value: ts.isShorthandPropertyAssignment(member) ? member.name : member }];
  });
}

/** Strips parentheses, type assertions and `Object.freeze`. */
function unwrap(value: ts.Expression): ts.Expression {
  if (ts.isParenthesizedExpression(value) || ts.isAsExpression(value) || ts.isSatisfiesExpression(value))
    return unwrap(value.expression);
  const isFrozen = ts.isCallExpression(value) && value.expression.getText() === "Object.freeze";
  return isFrozen && value.arguments.length > 0 ? unwrap(value.arguments[0]) : value;
}

/** One line of code for a value that only refers to a declaration, as `a`, `a.b` and `new A()` do. */
export function referenceIn(value: ts.Node): { code: string; variable: string } | undefined {
  if (ts.isIdentifier(value)) return { code: value.text, variable: value.text };
  const isMember = ts.isPropertyAccessExpression(value);
  if (!isMember && !(ts.isNewExpression(value) && !value.arguments?.length)) return undefined;
  const inner = referenceIn(value.expression);
  return inner && { ...inner, code: isMember ? `${inner.code}.${value.name.text}` : `new ${inner.code}()` };
}

/** Variables that hold a function made elsewhere: `const twice = double` or `memoize(double)`. */
export function derivedFunctionsOf(file: SourceFile): ts.VariableDeclaration[] {
  return nodesOf<ts.VariableDeclaration>(file, Kind.VariableDeclaration)
    .filter(isTopLevelVariable)
    .filter(({ initializer: value }) => value && !isFunction(value) && looksLikeFunction(value, file));
}

/** A function, the name of one, or a call that may make one. */
export function looksLikeFunction(given: ts.Expression, file: SourceFile): boolean {
  const isOwn = (node: ts.Node): boolean =>
    isFunction(node) || (ts.isIdentifier(node) && identifiersOf(file, node.text).some(namesFunction));
  const value = unwrap(given);
  if (!ts.isCallExpression(value)) return isOwn(value);
  return ts.isIdentifier(value.expression) && [value.expression, ...value.arguments].some(isOwn);
}

/** The other names under which a file exports or assigns its functions and classes. */
export function aliasesOf(file: SourceFile): string[] {
  const renamed = exportsOf(file).flatMap(({ name, value }) =>
    name && name !== textOf(value) ? [name] : [],
  );
  return [...renamed, ...derivedFunctionsOf(file).flatMap((node) => nameOf(node) ?? [])];
}

export function isAssignment(node: ts.Node): node is ts.AssignmentExpression<ts.EqualsToken> {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === Kind.EqualsToken;
}

function namesFunction(name: ts.Identifier): boolean {
  const { parent } = name;
  return isFunction(ts.isVariableDeclaration(parent) ? (parent.initializer ?? parent) : parent);
}

function isTopLevelVariable(node: ts.Node): node is ts.VariableDeclaration {
  return ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent);
}

function textOf(name: ts.Node): string | undefined {
  return ts.isIdentifier(name) || ts.isStringLiteral(name) ? name.text : undefined;
}
