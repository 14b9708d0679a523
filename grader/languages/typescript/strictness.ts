import ts = require("typescript");
import { extensionOf, type SourceFile } from "../../common/source-file";
import { identifiersOf, isAmbient, isDirective, nodesOf, parse } from "./syntax";

const Kind = ts.SyntaxKind;

export function isEsModule(file: SourceFile): boolean {
  return extensionOf(file.path).startsWith("m") || ts.isExternalModule(parse(file));
}

export function saysUseStrict(file: SourceFile): boolean {
  const { statements } = parse(file);
  const end = statements.findIndex((each) => !isDirective(each));
  return statements
    .slice(0, end < 0 ? undefined : end)
    .some((each) => isDirective(each) && each.expression.text === "use strict");
}

/**
 * An ES module is strict, as in Node. But one that assigns to an undeclared variable must have been written for
 * a tool that allows this, so it is not strict unless it is an .mjs file.
 */
export function isImplicitlyStrict(file: SourceFile): boolean {
  return extensionOf(file.path) === "mjs" || (isEsModule(file) && !assignsUndeclared(file));
}

function assignsUndeclared(file: SourceFile): boolean {
  const targets = [
    ...nodesOf<ts.BinaryExpression>(file, Kind.BinaryExpression)
      .filter(({ operatorToken }) => operatorToken.kind === Kind.EqualsToken)
      .map(({ left }) => left),
    ...nodesOf<ts.ForInOrOfStatement>(file, Kind.ForInStatement, Kind.ForOfStatement).map(
      ({ initializer }) => initializer,
    ),
  ].flatMap(variablesIn);

  const scopesByName = new Map<string, Set<ts.Node | undefined>>();
  return targets.some((target) => {
    const scopes = scopesByName.get(target.text) ?? new Set(identifiersOf(file, target.text).map(scopeOf));
    scopesByName.set(target.text, scopes);
    return !ts.findAncestor(target, (node) => scopes.has(node));
  });
}

function variablesIn(target: ts.Node): ts.Identifier[] {
  if (ts.isIdentifier(target)) return [target];
  if (ts.isArrayLiteralExpression(target)) return target.elements.flatMap(variablesIn);
  if (ts.isObjectLiteralExpression(target)) return target.properties.flatMap(variablesIn);
  if (ts.isShorthandPropertyAssignment(target)) return [target.name];
  if (ts.isPropertyAssignment(target)) return variablesIn(target.initializer);
  return ts.isSpreadElement(target) ? variablesIn(target.expression) : [];
}

/** If this identifier declares a variable, returns the variable's scope. */
function scopeOf(mention: ts.Identifier): ts.Node | undefined {
  const { parent } = mention;
  const isVariable = ts.isVariableDeclaration(parent) || ts.isBindingElement(parent);
  if (!isVariable && !ts.isParameter(parent) && !ts.isFunctionDeclaration(parent)) return undefined;
  if (parent.name !== mention || isAmbient(parent)) return undefined;
  const isBlockScoped = ts.getCombinedNodeFlags(parent) & ts.NodeFlags.BlockScoped;
  return ts.findAncestor(
    parent.parent,
    (node) => isOutermostScope(node) || (isBlockScoped !== 0 && isBlockScope(node)),
  );
}

function isOutermostScope(node: ts.Node): boolean {
  return ts.isSourceFile(node) || ts.isModuleBlock(node) || ts.isFunctionLike(node);
}

function isBlockScope(node: ts.Node): boolean {
  return ts.isBlock(node) || ts.isCaseBlock(node) || ts.isIterationStatement(node, false);
}
