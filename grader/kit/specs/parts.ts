// Source files, seen as parts that can each be left out: statements, and the names of an import or an export.

import ts = require("typescript");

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
  const list = ts.isImportDeclaration(statement)
    ? statement.importClause?.namedBindings
    : ts.isExportDeclaration(statement)
      ? statement.exportClause
      : undefined;
  return list && "elements" in list ? list.elements : [];
}

/** A declaration matters only to those who use it. Any other part is there for what it does. */
export function isDeclaration(part: ts.Node): boolean {
  if (ts.isImportDeclaration(part)) return part.importClause !== undefined;
  if (ts.isExportDeclaration(part)) return part.exportClause !== undefined;
  return [
    ts.isVariableStatement,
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
  const end = part.end + (/^\s*,/.exec(text.slice(part.end))?.[0].length ?? 0);
  return [part.pos === 0 ? 0 : afterComments(part.pos), afterComments(end)];
}

export function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}
