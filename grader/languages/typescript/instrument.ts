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

/** What compiling a file needs to know of the assignment. */
export interface Setting extends Role {
  providedNames: readonly string[];
}

export interface Edit {
  at: number;
  text: string;
  replaces?: number;
}

/** A student's text with our hooks in it. No edit adds a line, so line numbers stay the student's. */
export class Instrumented {
  readonly text: string;
  readonly hasDemo: boolean;
  private readonly edits: Edit[];
  private readonly tree: ts.SourceFile;

  /** `base` is a text of the same length to start from, with edits of its own. */
  constructor(
    file: SourceFile,
    setting: Setting,
    base = { text: withoutComments(file), edits: [] as Edit[] },
  ) {
    this.tree = parse(file);
    const scopes = scopesOf(file);
    const demo = demoIn(file, scopes, setting);
    this.hasDemo = demo.length > 0;
    this.edits = [
      ...lateExportsIn(file, scopes, demo),
      ...editsFor(file, scopes, setting.providedNames),
      ...demo.map(announce),
      ...base.edits,
    ].sort((a, b) => a.at - b.at);
    let text = "";
    let copied = 0;
    for (const { at, text: inserted, replaces = 0 } of this.edits) {
      text += base.text.slice(copied, at) + inserted;
      copied = at + replaces;
    }
    this.text = text + base.text.slice(copied);
  }

  /** The offset in the student's own text of a line and column of this one, both counted from 0. */
  originalOffset(line: number, column: number): number {
    const lineStart = this.tree.getLineStarts()[line] ?? this.tree.end;
    let offset = lineStart + column;
    for (const { at, text, replaces = 0 } of this.edits) {
      if (at >= lineStart && at < offset) offset = Math.max(at, offset - text.length + replaces);
    }
    return offset;
  }
}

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
      ...adoptPastedCopies(statements, providedNames),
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
  const test = `${HOOKS}.skipsMain(this${ts.isFunctionExpression(main) && main.name?.text === MAIN ? `, ${MAIN}` : ""})`;
  return ts.isBlock(main.body)
    ? [{ at: main.body.getStart() + 1, text: `if (${test}) return ${HOOKS}.never;` }]
    : [{ at: main.body.getStart(), text: `${test} ? ${HOOKS}.never : ` }];
}

/** Whether it is called on the spot, at the top level: its declarations then count as the file's. */
function wrapsFile(node: FunctionNode): boolean {
  const use = ts.findAncestor(node.parent, (each) => !ts.isParenthesizedExpression(each));
  if (!use || !ts.isCallExpression(use) || use.expression.end < node.end) return false;
  return nameOf(node) !== MAIN && ts.findAncestor(use, ts.isFunctionLike) === undefined;
}

function exposeDeclarations(statements: readonly ts.Statement[]): Edit[] {
  const names = new Set(statements.flatMap(namesDeclaredBy));
  const first = statements.find((each) => !isDirective(each));
  if (!first || names.size === 0) return [];
  // First in the scope, and by closures: the rest of it may never finish running.
  const bindings = [...names].map((name) => `${name}: () => ${name}`).join(", ");
  return [{ at: first.getStart(), text: `;${HOOKS}.expose({ ${bindings} });` }];
}

function adoptPastedCopies(statements: readonly ts.Statement[], providedNames: readonly string[]): Edit[] {
  return statements.flatMap((statement) => {
    const copies = namesDeclaredBy(statement).filter((name) => providedNames.includes(name));
    if (copies.length === 0) return [];
    const values = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations.flatMap(({ initializer }) => initializer ?? [])
      : [];
    if (values.some(isImported)) return [];
    return [
      ...values.flatMap(unfreeze),
      ...copies.map((name) => ({ at: statement.end, text: `;${HOOKS}.adopt("${name}", ${name});` })),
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
    ts.isModuleDeclaration(statement)
  ) {
    declarations = [statement];
  }
  return declarations.flatMap((each) =>
    each.name && ts.isIdentifier(each.name) && !isAmbient(each) ? [each.name.text] : [],
  );
}
