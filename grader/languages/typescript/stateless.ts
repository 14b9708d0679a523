import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { identifiersOf, isFunction, nodesOf, parse } from "./syntax";

/**
 * Whether the source shows that loading it again would change nothing: its top level makes only functions and
 * plain constants, and no function can hang anything on them. Globals are the guest's to watch.
 */
export function isStateless(file: SourceFile, providedNames: readonly string[]): boolean {
  const { statements } = parse(file);
  const reachesModule = [
    ...nodesOf(file, ts.SyntaxKind.ThisKeyword, ts.SyntaxKind.SuperKeyword),
    ...["exports", "module", "arguments", "eval", "callee", "caller", "constructor", "require"].flatMap(
      (name) => identifiersOf(file, name),
    ),
  ];
  return (
    statements.every(makesNoState) &&
    !reachesModule.some((node) => ts.findAncestor(node, ts.isFunctionLike)) &&
    [...statements.flatMap(objectsDeclaredBy), ...providedNames].every((name) =>
      identifiersOf(file, name).every(onlyCalls),
    )
  );
}

function makesNoState(statement: ts.Statement): boolean {
  if (ts.isVariableStatement(statement)) {
    const { flags, declarations } = statement.declarationList;
    return (
      Boolean(flags & ts.NodeFlags.Const) &&
      declarations.every((each) => ts.isIdentifier(each.name) && isPlain(each.initializer))
    );
  }
  if (ts.isClassDeclaration(statement))
    return !statement.heritageClauses && statement.members.every(ts.isMethodDeclaration);
  return (
    ts.isFunctionDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement) ||
    ts.isInterfaceDeclaration(statement) ||
    ts.isImportDeclaration(statement) ||
    ts.isExportDeclaration(statement) ||
    startsMain(statement)
  );
}

function isPlain(value: ts.Node | undefined): boolean {
  return (
    value !== undefined &&
    (ts.isArrowFunction(value) || ts.isNumericLiteral(value) || ts.isStringLiteralLike(value))
  );
}

/** While a module loads, `main` returns at once. */
function startsMain(statement: ts.Statement): boolean {
  return /^(if ?\(require\.main ===? module\))?\s*\{?\s*main\(\);?\s*\}?$/.test(statement.getText());
}

function objectsDeclaredBy(statement: ts.Statement): string[] {
  if (ts.isImportDeclaration(statement)) return statement.importClause?.getText().match(/[\w$]+/g) ?? [];
  if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement))
    return [statement.name?.text ?? ""];
  if (!ts.isVariableStatement(statement)) return [];
  return statement.declarationList.declarations.flatMap(({ name, initializer }) =>
    isFunction(initializer!) ? [name.getText()] : [],
  );
}

/** As in `name(…)` and `name.method(…)`, or where it is declared, imported or exported. */
function onlyCalls(mention: ts.Identifier): boolean {
  const { parent } = mention;
  const callee = ts.isPropertyAccessExpression(parent) && parent.expression === mention ? parent : mention;
  if (ts.isCallExpression(callee.parent) && callee.parent.expression === callee) return true;
  const isName =
    (parent as ts.NamedDeclaration).name === mention && !ts.isShorthandPropertyAssignment(parent);
  return isName || ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent);
}
