import ts = require("typescript");
import { extensionOf, type SourceFile } from "../../common/source-file";
import { cut } from "../../common/words";

interface Index {
  tree: ts.SourceFile;
  byKind: Map<ts.SyntaxKind, ts.Node[]>;
  byName: Map<string, ts.Identifier[]>;
}

const indexes = new WeakMap<SourceFile, Index>();

export function isTypeScript(path: string): boolean {
  return /^[cm]?ts$/.test(extensionOf(path));
}

export function isJavaScript(path: string): boolean {
  return /^[cm]?js$/.test(extensionOf(path));
}

export function isAuxiliary(path: string): boolean {
  return /\.(test|spec|config|d)\.[cm]?[jt]s$|(^|\/)(__tests__|__mocks__|coverage)\//i.test(path);
}

export function parse(file: SourceFile): ts.SourceFile {
  return indexOf(file).tree;
}

/** A file's nodes of these kinds, in source order within each kind. */
export function nodesOf<Node extends ts.Node>(file: SourceFile, ...kinds: Node["kind"][]): Node[] {
  const { byKind } = indexOf(file);
  return kinds.flatMap((kind) => (byKind.get(kind) ?? []) as Node[]);
}

export function identifiersOf(file: SourceFile, name: string): ts.Identifier[] {
  return indexOf(file).byName.get(name) ?? [];
}

export function functionsOf(file: SourceFile): FunctionNode[] {
  const { FunctionDeclaration, FunctionExpression, ArrowFunction, MethodDeclaration } = ts.SyntaxKind;
  return nodesOf<FunctionNode>(
    file,
    FunctionDeclaration,
    FunctionExpression,
    ArrowFunction,
    MethodDeclaration,
  );
}

export function classesOf(file: SourceFile): ts.ClassLikeDeclaration[] {
  return nodesOf(file, ts.SyntaxKind.ClassDeclaration, ts.SyntaxKind.ClassExpression);
}

export function syntaxErrorsIn(file: SourceFile): readonly ts.Diagnostic[] {
  return (parse(file) as ts.SourceFile & { parseDiagnostics: ts.Diagnostic[] }).parseDiagnostics;
}

/** Walking a tree takes as long as parsing it, so it is walked once and indexed. */
function indexOf(file: SourceFile): Index {
  const known = indexes.get(file);
  if (known) return known;
  const options = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  const scriptKind = isTypeScript(file.path) ? ts.ScriptKind.TS : ts.ScriptKind.JS;
  const tree = ts.createSourceFile(`/${file.path}`, file.text, options, false, scriptKind);
  const index: Index = { tree, byKind: new Map(), byName: new Map() };

  const addChildren = (parent: ts.Node): void =>
    ts.forEachChild(parent, (node) => {
      // Asking the parser to set parents would cost a second walk.
      (node as { parent: ts.Node }).parent = parent;
      if (ts.isIdentifier(node)) return add(index.byName, node.text, node);
      add(index.byKind, node.kind, node);
      addChildren(node);
    });
  addChildren(tree);
  indexes.set(file, index);
  return index;
}

function add<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

export type FunctionNode =
  ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction | ts.MethodDeclaration;

export type Callable = FunctionNode | ts.ConstructorDeclaration;

export function isFunction(node: ts.Node): node is FunctionNode {
  return (
    ts.isFunctionDeclaration(node) ||
    ts.isFunctionExpression(node) ||
    ts.isArrowFunction(node) ||
    ts.isMethodDeclaration(node)
  );
}

/** A function's or class's own name, or that of the variable or property that it is assigned to. */
export function nameOf(node: ts.Declaration): string | undefined {
  const name =
    ts.getNameOfDeclaration(node) ?? (ts.isPropertyDeclaration(node.parent) ? node.parent.name : undefined);
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

export function isAmbient(node: ts.Node): boolean {
  const declaration = ts.isVariableStatement(node) ? (node.declarationList.declarations[0] ?? node) : node;
  return (ts.getCombinedModifierFlags(declaration as ts.Declaration) & ts.ModifierFlags.Ambient) !== 0;
}

/** Such as "use strict", if it comes first. */
export function isDirective(
  statement: ts.Statement,
): statement is ts.ExpressionStatement & { expression: ts.StringLiteral } {
  return ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression);
}

/** A `this` parameter is only a type, and takes no argument. */
export function parametersOf(node: Callable): ts.ParameterDeclaration[] {
  return node.parameters.filter(({ name }) => name.getText() !== "this");
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

export function describeDiagnostic(path: string, { file, start, messageText }: ts.Diagnostic): string {
  const line = (file?.getLineAndCharacterOfPosition(start ?? 0).line ?? 0) + 1;
  return `${path}:${line}: ${cut(typeof messageText === "string" ? messageText : messageText.messageText, 300)}`;
}
