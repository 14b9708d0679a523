import ts = require("typescript");
import { MAIN } from "../../assignment/signature";
import type { SourceFile } from "../../common/source-file";
import { HOOKS } from "./bundle";
import { type FunctionNode, functionsOf, identifiersOf, nameOf, nodesOf, parse } from "./syntax";

export interface Edit {
  at: number;
  text: string;
  replaces?: number;
}

/** A student's text with our hooks in it. No edit adds a line, so line numbers stay the student's. */
export class Instrumented {
  readonly text: string;
  private readonly edits: Edit[];
  private readonly tree: ts.SourceFile;

  /** `base` is a text of the same length to start from, with edits of its own. */
  constructor(
    file: SourceFile,
    providedNames: readonly string[],
    base = { text: file.text, edits: [] as Edit[] },
  ) {
    this.tree = parse(file);
    this.edits = [...editsFor(file, providedNames), ...base.edits].sort((a, b) => a.at - b.at);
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

function editsFor(file: SourceFile, providedNames: readonly string[]): Edit[] {
  const functions = functionsOf(file);
  const namesOfMain = new Set([
    MAIN,
    ...identifiersOf(file, MAIN).flatMap(({ parent }) => aliasIn(parent) ?? []),
  ]);
  const scopes = [
    parse(file),
    ...nodesOf<ts.ModuleBlock>(file, ts.SyntaxKind.ModuleBlock).filter(({ parent }) => !isAmbient(parent)),
    ...functions.flatMap((each) =>
      each.body && ts.isBlock(each.body) && wrapsFile(each) ? [each.body] : [],
    ),
  ];
  return [
    ...functions.filter((each) => namesOfMain.has(nameOf(each) ?? "")).flatMap(guardMain),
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
  const first = statements.find(
    (each) => !(ts.isExpressionStatement(each) && ts.isStringLiteral(each.expression)),
  );
  if (!first || names.size === 0) return [];
  // First in the scope, and by closures: the rest of it may never finish running.
  const bindings = [...names].map((name) => `${name}: () => ${name}`).join(", ");
  return [{ at: first.getStart(), text: `;${HOOKS}.expose({ ${bindings} });` }];
}

function adoptPastedCopies(statements: readonly ts.Statement[], providedNames: readonly string[]): Edit[] {
  return statements.flatMap((statement) => {
    const isImport = ts.isVariableStatement(statement) && /\b(require|import)\s*\(/.test(statement.getText());
    const copies = isImport ? [] : namesDeclaredBy(statement).filter((name) => providedNames.includes(name));
    const freeze = copies.length > 0 ? /^[^{]*=\s*(?=Object\.freeze\()/.exec(statement.getText()) : null;
    return [
      ...(freeze
        ? [{ at: statement.getStart() + freeze[0].length, text: "", replaces: "Object.freeze".length }]
        : []),
      ...copies.map((name) => ({ at: statement.end, text: `;${HOOKS}.adopt("${name}", ${name});` })),
    ];
  });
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

function isAmbient(declaration: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) !== 0;
}
