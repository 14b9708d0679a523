import ts = require("typescript");
import { MAIN } from "../../assignment/signature";
import { HOOKS } from "./bundle";
import { type FunctionNode, isFunction, nameOf, walk } from "./syntax";

interface Edit {
  at: number;
  text: string;
  replaces?: number;
}

/** A student's text with our hooks in it. No edit adds a line, so line numbers stay the student's. */
export class Instrumented {
  readonly text: string;
  private readonly edits: Edit[];

  constructor(
    private readonly tree: ts.SourceFile,
    providedNames: readonly string[],
  ) {
    this.edits = editsFor(tree, providedNames).sort((a, b) => a.at - b.at);
    let text = "";
    let copied = 0;
    for (const { at, text: inserted, replaces = 0 } of this.edits) {
      text += tree.text.slice(copied, at) + inserted;
      copied = at + replaces;
    }
    this.text = text + tree.text.slice(copied);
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

function editsFor(tree: ts.SourceFile, providedNames: readonly string[]): Edit[] {
  const edits: Edit[] = [];
  const functions: FunctionNode[] = [];
  const namesOfMain = new Set<string | undefined>([MAIN]);
  walk(tree, (node) => {
    if (isFunction(node)) functions.push(node);
    else if (ts.isIdentifier(node) && node.text === MAIN) namesOfMain.add(aliasIn(node.parent) ?? MAIN);
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      edits.push({ at: node.getStart(), text: `${HOOKS}.meta`, replaces: node.getWidth() });
    }
    if (isOutermostScope(node)) {
      edits.push(
        ...exposeDeclarations(node.statements),
        ...adoptPastedCopies(node.statements, providedNames),
      );
    }
  });
  return [...functions.filter((each) => namesOfMain.has(nameOf(each))).flatMap(guardMain), ...edits];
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

/** The file, a namespace, or a function that wraps the file and is called on the spot. */
function isOutermostScope(node: ts.Node): node is ts.SourceFile | ts.ModuleBlock | ts.Block {
  if (ts.isSourceFile(node)) return true;
  if (ts.isModuleBlock(node)) return !isAmbient(node.parent);
  if (!ts.isBlock(node) || !isFunction(node.parent) || nameOf(node.parent) === MAIN) return false;
  const use = ts.findAncestor(node.parent.parent, (each) => !ts.isParenthesizedExpression(each));
  if (!use || !ts.isCallExpression(use) || use.expression.end < node.end) return false;
  return ts.findAncestor(use, ts.isFunctionLike) === undefined;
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
    return copies.map((name) => ({ at: statement.end, text: `;${HOOKS}.adopt("${name}", ${name});` }));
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
