// A part is a piece of a source file that a kit can leave out: a statement, or one name that a statement declares,
// imports or exports.

import ts = require("typescript");
import { lineOf } from "../../languages/typescript/syntax";

/** The parts at the top level of a file, and those inside its `describe` blocks. */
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
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
  if (ts.isExportDeclaration(statement)) return elementsOf(statement.exportClause);
  const clause = ts.isImportDeclaration(statement) ? statement.importClause : undefined;
  return [...(clause?.name ? [clause.name] : []), ...elementsOf(clause?.namedBindings)];
}

function elementsOf(list?: ts.Node): readonly ts.Node[] {
  if (!list) return [];
  if (ts.isVariableDeclarationList(list)) return list.declarations;
  return ts.isNamedImports(list) || ts.isNamedExports(list) ? list.elements : [];
}

/** A declaration is needed only if something uses it. Any other part is there for its side effect. */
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

/** Whether the code at a position runs as the file loads, rather than when a function is called later. */
export function runsOnLoad(part: ts.Node, position: number): boolean {
  if (ts.isImportDeclaration(part) || ts.isExportDeclaration(part)) return false;
  if (!isDeclaration(part)) return true;
  const isInFunction = (node: ts.Node): boolean => {
    if (!contains(node, position)) return false;
    // A callback is assumed to be called at once.
    const isCalledLater = ts.isFunctionLike(node) && !ts.isCallExpression(node.parent);
    return isCalledLater || Boolean(ts.forEachChild(node, isInFunction));
  };
  return !isInFunction(part) && !ts.isFunctionDeclaration(part);
}

export function contains(node: ts.Node, position: number): boolean {
  return node.getStart() <= position && position < node.end;
}

/** The text of a part, including its comments and the comma after it. */
export function rangeToDelete(part: ts.Node): [start: number, end: number] {
  const { text } = part.getSourceFile();
  const afterComments = (position: number): number =>
    ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
  const comma = /^\s*,/.exec(text.slice(part.end))?.[0].length ?? 0;
  const previous = ts.forEachChild(part.parent, (each) => (each.end === part.pos ? each : undefined));
  const start = part.pos === 0 ? 0 : afterComments(previous ? endOf(previous) : part.pos);
  return [start, afterComments(endOf(part) + comma)];
}

/** In code without semicolons, a line may start with one. That semicolon is not part of the statement before it. */
function endOf(node: ts.Node): number {
  const [body, last] = node.getChildren().slice(-2) as (ts.Node | undefined)[];
  return last?.kind === ts.SyntaxKind.SemicolonToken && last.getFullText().includes("\n")
    ? body!.end
    : node.end;
}

export function isTypeOnly(part: ts.Node): boolean {
  if (ts.isExportDeclaration(part)) return part.isTypeOnly;
  if (!ts.isImportDeclaration(part) || !part.importClause) return false;
  const names = namesIn(part);
  return (
    part.importClause.phaseModifier === ts.SyntaxKind.TypeKeyword ||
    (names.length > 0 && names.every(ts.isTypeOnlyImportDeclaration))
  );
}

/** The comma after a name, if all the later names in its list are left out. */
export function danglingCommaOf(
  part: ts.Node,
  isKept: (part: ts.Node) => boolean,
): [start: number, end: number] | undefined {
  const list = elementsOf(part.parent);
  const later = list.slice(list.indexOf(part) + 1);
  return later.length > 0 && !later.some(isKept) ? [part.end, later[0].pos] : undefined;
}

export function placeOf(node: ts.Node): string {
  return `${node.getSourceFile().fileName}:${lineOf(node)}`;
}
