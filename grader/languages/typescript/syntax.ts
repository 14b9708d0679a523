import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { cut, splitLines } from "../../common/words";
import type { SourceLocation } from "../../results/results";

const trees = new WeakMap<SourceFile, ts.SourceFile>();

/** Notepad adds .txt to a name without showing it. */
export function extensionOf(path: string): string {
  return /\.(\w+)(\.txt)?$/i.exec(path.replace(/\.txt$/i, ""))?.[1].toLowerCase() ?? "";
}

export function isTypeScript(path: string): boolean {
  return /^[cm]?ts$/.test(extensionOf(path));
}

export function isJavaScript(path: string): boolean {
  return /^[cm]?js$/.test(extensionOf(path));
}

export function parse(file: SourceFile): ts.SourceFile {
  let tree = trees.get(file);
  if (!tree) {
    const options = {
      languageVersion: ts.ScriptTarget.Latest,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    };
    const kind = isTypeScript(file.path) ? ts.ScriptKind.TS : ts.ScriptKind.JS;
    tree = ts.createSourceFile(`/${file.path}`, file.text, options, true, kind);
    trees.set(file, tree);
  }
  return tree;
}

export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

export type FunctionNode =
  ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction | ts.MethodDeclaration;

export function isFunction(node: ts.Node): node is FunctionNode {
  return (
    ts.isFunctionDeclaration(node) ||
    ts.isFunctionExpression(node) ||
    ts.isArrowFunction(node) ||
    ts.isMethodDeclaration(node)
  );
}

/** A function's own name, or that of the variable or property that it is assigned to. */
export function nameOf(node: FunctionNode): string | undefined {
  const name =
    ts.getNameOfDeclaration(node) ?? (ts.isPropertyDeclaration(node.parent) ? node.parent.name : undefined);
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

/** A `this` parameter is only a type, and takes no argument. */
export function parametersOf(node: FunctionNode): ts.ParameterDeclaration[] {
  return node.parameters.filter(({ name }) => name.getText() !== "this");
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

export function locationIn(file: SourceFile, line: number): SourceLocation {
  return { file: file.path, line, text: cut((splitLines(file.text)[line - 1] ?? "").trim(), 200) };
}

export function describeDiagnostic(path: string, { file, start, messageText }: ts.Diagnostic): string {
  const line = (file?.getLineAndCharacterOfPosition(start ?? 0).line ?? 0) + 1;
  return `${path}:${line}: ${cut(typeof messageText === "string" ? messageText : messageText.messageText, 300)}`;
}
