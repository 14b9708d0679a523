import ts = require("typescript");
import { MAIN } from "../../types/signature";
import type { SourceFile } from "../../common/source-file";
import { HOOKS } from "./bundle";
import { withoutComments } from "./comments";
import { demoIn, type Role, type Scope } from "./demo";
import { lateExportsIn } from "./late-exports";
import {
  type FunctionNode,
  functionsOf,
  identifiersOf,
  isAmbient,
  isDirective,
  nameOf,
  nodesOf,
  parse,
} from "./syntax";

/** What compiling a file needs to know about the assignment. */
export interface FileContext extends Role {
  providedNames: readonly string[];
}

export interface Instrumented {
  text: string;
  hasDemo: boolean;
  /** Maps a line and column of `text`, both counted from 0, to an offset in the student's source. */
  originalOffset(line: number, column: number): number;
}

interface Edit {
  at: number;
  text: string;
  /** How many characters it replaces. */
  replaces?: number;
}

/** Inserts our hooks into a student's source. No edit adds a line, so line numbers do not change. */
export function instrument(file: SourceFile, context: FileContext): Instrumented {
  const scopes = scopesOf(file);
  const demo = demoIn(file, scopes, context);
  const edits: Edit[] = [
    ...lateExportsIn(file, scopes, demo),
    ...editsFor(file, scopes, context.providedNames),
    ...demo.map(announce),
  ].sort((a, b) => a.at - b.at);
  return {
    text: applyEdits(withoutComments(file), edits),
    hasDemo: demo.length > 0,
    originalOffset(line, column) {
      const lineStart = parse(file).getLineStarts()[line] ?? file.text.length;
      let offset = lineStart + column;
      for (const { at, text, replaces = 0 } of edits) {
        if (at >= lineStart && at < offset) offset = Math.max(at, offset - text.length + replaces);
      }
      return offset;
    },
  };
}

function applyEdits(source: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const { at, text, replaces = 0 } of edits) {
    result += source.slice(copied, at) + text;
    copied = at + replaces;
  }
  return result + source.slice(copied);
}

/** The file itself, its namespaces, and the bodies of functions that wrap it. */
function scopesOf(file: SourceFile): Scope[] {
  return [
    parse(file),
    ...nodesOf<ts.ModuleBlock>(file, ts.SyntaxKind.ModuleBlock).filter(({ parent }) => !isAmbient(parent)),
    ...functionsOf(file).flatMap((each) =>
      each.body && ts.isBlock(each.body) && wrapsFile(each) ? [each.body] : [],
    ),
  ];
}

function announce(statement: ts.Statement): Edit {
  const at = statement.getStart();
  const { line, character } = statement.getSourceFile().getLineAndCharacterOfPosition(at);
  return { at, text: `;${HOOKS}.step(${line + 1}, ${character + 1});` };
}

function editsFor(file: SourceFile, scopes: readonly Scope[], providedNames: readonly string[]): Edit[] {
  const namesOfMain = new Set([
    MAIN,
    ...identifiersOf(file, MAIN).flatMap(({ parent }) => aliasIn(parent) ?? []),
  ]);
  return [
    ...functionsOf(file)
      .filter((each) => namesOfMain.has(nameOf(each) ?? ""))
      .flatMap(guardMain),
    ...scopes.flatMap(({ statements }) => [
      ...exposeDeclarations(statements),
      ...replacePastedCopies(statements, providedNames),
    ]),
    ...nodesOf<ts.MetaProperty>(file, ts.SyntaxKind.MetaProperty)
      .filter(({ keywordToken }) => keywordToken === ts.SyntaxKind.ImportKeyword)
      .map((node) => ({ at: node.getStart(), text: `${HOOKS}.meta`, replaces: node.getWidth() })),
  ];
}

/** The `run` of `export { run as main }`, `const main = run` or `{ main: run }`. */
function aliasIn(node: ts.Node): string | undefined {
  const isInitialised = ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node);
  const value = ts.isExportSpecifier(node) ? node.propertyName : isInitialised ? node.initializer : undefined;
  return value && ts.isIdentifier(value) ? value.text : undefined;
}

/** Guarding `main` itself covers every way of calling it at the top level, direct or not. */
function guardMain(main: FunctionNode): Edit[] {
  if (!main.body) return [];
  const isSelfNamed = ts.isFunctionExpression(main) && main.name?.text === MAIN;
  const test = `${HOOKS}.skipsMain(this${isSelfNamed ? `, ${MAIN}` : ""})`;
  return ts.isBlock(main.body)
    ? [{ at: main.body.getStart() + 1, text: `if (${test}) return ${HOOKS}.never;` }]
    : [{ at: main.body.getStart(), text: `${test} ? ${HOOKS}.never : ` }];
}

/** Whether it is invoked immediately at the top level. Its declarations then count as the file's. */
function wrapsFile(node: FunctionNode): boolean {
  const use = ts.findAncestor(node.parent, (each) => !ts.isParenthesizedExpression(each));
  if (!use || !ts.isCallExpression(use) || use.expression.end < node.end) return false;
  return nameOf(node) !== MAIN && ts.findAncestor(use, ts.isFunctionLike) === undefined;
}

function exposeDeclarations(statements: readonly ts.Statement[]): Edit[] {
  const names = new Set(statements.flatMap(namesDeclaredBy));
  const first = statements.find((each) => !isDirective(each));
  if (!first || names.size === 0) return [];
  // These are getters at the start of the scope, because the rest of the scope may never finish running.
  const bindings = [...names].map((name) => `${name}: () => ${name}`).join(", ");
  return [{ at: first.getStart(), text: `;${HOOKS}.expose({ ${bindings} });` }];
}

function replacePastedCopies(statements: readonly ts.Statement[], providedNames: readonly string[]): Edit[] {
  return statements.flatMap((statement) => {
    const copies = namesDeclaredBy(statement).filter((name) => providedNames.includes(name));
    if (copies.length === 0) return [];
    const values = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations.flatMap(({ initializer }) => initializer ?? [])
      : [];
    if (values.some(isImported)) return [];
    return [
      ...values.flatMap(unfreeze),
      ...copies.map((name) => ({ at: statement.end, text: `;${HOOKS}.replaceCopy("${name}", ${name});` })),
    ];
  });
}

/** As in `require("./Utility").Utility` or `await import("./Utility")`. */
function isImported(value: ts.Expression): boolean {
  if (ts.isCallExpression(value) && ["require", "import"].includes(value.expression.getText())) return true;
  const { expression } = value as { expression?: ts.Expression };
  return expression !== undefined && isImported(expression);
}

function unfreeze(value: ts.Expression): Edit[] {
  if (!ts.isCallExpression(value) || value.expression.getText() !== "Object.freeze") return [];
  return [{ at: value.getStart(), text: "", replaces: value.expression.getWidth() }];
}

function namesDeclaredBy(statement: ts.Statement): string[] {
  let declarations: readonly ts.NamedDeclaration[] = [];
  if (ts.isVariableStatement(statement)) declarations = statement.declarationList.declarations;
  if (
    ts.isFunctionDeclaration(statement) ||
    ts.isClassDeclaration(statement) ||
    ts.isEnumDeclaration(statement) ||
    ts.isModuleDeclaration(statement)
  ) {
    declarations = [statement];
  }
  return declarations.flatMap((each) =>
    each.name && ts.isIdentifier(each.name) && !isAmbient(each) ? [each.name.text] : [],
  );
}
