// Source files, seen as parts that can each be left out: statements, and each name that one declares, imports or exports.

import ts = require("typescript");
import { lineOf } from "../../languages/typescript/syntax";

/** Whatever runs as a spec file loads, and is not inside a function of its own. */
export function partsOf(file: ts.SourceFile): ts.Node[] {
  return file.statements.flatMap(partsIn);
}

function partsIn(statement: ts.Statement): ts.Node[] {
  return [statement, ...(bodyOfDescribe(statement) ?? []).flatMap(partsIn), ...namesIn(statement)];
}

export function bodyOfDescribe(node: ts.Node): readonly ts.Statement[] | undefined {
  if (!ts.isExpressionStatement(node) || !ts.isCallExpression(node.expression)) return undefined;
  const { expression, arguments: args } = node.expression;
  const callback = args.at(-1);
  if (expression.getText() !== "describe" || !callback) return undefined;
  const isFunction = ts.isArrowFunction(callback) || ts.isFunctionExpression(callback);
  return isFunction && ts.isBlock(callback.body) ? callback.body.statements : undefined;
}

function namesIn(statement: ts.Statement): readonly ts.Node[] {
  const elementsOf = (list?: ts.Node): readonly ts.Node[] =>
    list && (ts.isNamedImports(list) || ts.isNamedExports(list)) ? list.elements : [];
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
  if (ts.isExportDeclaration(statement)) return elementsOf(statement.exportClause);
  const clause = ts.isImportDeclaration(statement) ? statement.importClause : undefined;
  return [...(clause?.name ? [clause.name] : []), ...elementsOf(clause?.namedBindings)];
}

/** A declaration matters only to those who use it. Any other part is there for what it does. */
export function isDeclaration(part: ts.Node): boolean {
  if (ts.isImportDeclaration(part)) return part.importClause !== undefined;
  if (ts.isExportDeclaration(part)) return part.exportClause !== undefined;
  return [
    ts.isVariableStatement,
    ts.isVariableDeclaration,
    ts.isIdentifier,
    ts.isFunctionDeclaration,
    ts.isClassDeclaration,
    ts.isInterfaceDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isEnumDeclaration,
    ts.isImportSpecifier,
    ts.isExportSpecifier,
    ts.isExportAssignment,
    ts.isImportEqualsDeclaration,
  ].some((is) => is(part));
}

/** Whether the code at this place runs when the part is loaded, and not when somebody calls what it declares. */
export function runsAtOnce(part: ts.Node, position: number): boolean {
  if (ts.isImportDeclaration(part) || ts.isExportDeclaration(part)) return false;
  if (!isDeclaration(part)) return true;
  const isInFunction = (node: ts.Node): boolean =>
    node.getStart() <= position &&
    position < node.end &&
    ((ts.isFunctionLike(node) && !ts.isCallExpression(node.parent)) ||
      Boolean(ts.forEachChild(node, isInFunction)));
  return !isInFunction(part) && !ts.isFunctionDeclaration(part);
}

/** With its comments, and its comma. */
export function extentOf(part: ts.Node): [start: number, end: number] {
  const { text } = part.getSourceFile();
  const afterComments = (position: number): number =>
    ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
  const comma = /^\s*,/.exec(text.slice(part.end))?.[0].length ?? 0;
  const before = ts.forEachChild(part.parent, (each) => (each.end === part.pos ? each : undefined));
  return [
    part.pos === 0 ? 0 : afterComments(before ? endOf(before) : part.pos),
    afterComments(endOf(part) + comma),
  ];
}

/** In a file without semicolons, the one that begins the next line belongs with that line. */
function endOf(node: ts.Node): number {
  const [body, last] = node.getChildren().slice(-2) as (ts.Node | undefined)[];
  return last?.kind === ts.SyntaxKind.SemicolonToken && last.getFullText().includes("\n")
    ? body!.end
    : node.end;
}

export function isForTypes(part: ts.Node): boolean {
  if (ts.isExportDeclaration(part)) return part.isTypeOnly;
  if (!ts.isImportDeclaration(part) || !part.importClause) return false;
  const names = namesIn(part);
  return (
    part.importClause.phaseModifier === ts.SyntaxKind.TypeKeyword ||
    (names.length > 0 && names.every(ts.isTypeOnlyImportDeclaration))
  );
}

/** The comma after a name that has become the last of its list. */
export function danglingCommaOf(
  part: ts.Node,
  isKept: (part: ts.Node) => boolean,
): [start: number, end: number] | undefined {
  const { parent } = part;
  const list: readonly ts.Node[] = ts.isVariableDeclarationList(parent)
    ? parent.declarations
    : ts.isNamedImports(parent) || ts.isNamedExports(parent)
      ? parent.elements
      : [];
  const later = list.slice(list.indexOf(part) + 1);
  return later.length > 0 && !later.some(isKept) ? [part.end, later[0].pos] : undefined;
}

export function placeOf(node: ts.Node): string {
  return `${node.getSourceFile().fileName}:${lineOf(node)}`;
}
