// Mutations of the kinds that Stryker makes, for the languages that it does not know.

import type { SourceFile } from "../../common/source-file";
import type { Dialect } from "../../syntax/dialect";
import { type Node, replacing, type TextEdit } from "../../syntax/tree";

const REPLACEMENTS: Record<string, string[] | undefined> = {
  ...{ "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*"], "%": ["*"] },
  ...{ "+=": ["-="], "-=": ["+="], "*=": ["/="], "/=": ["*="], "++": ["--"], "--": ["++"] },
  ...{ "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"], "==": ["!="], "!=": ["=="] },
  ...{ "&&": ["||"], "||": ["&&"], "!": [""], true: ["false"], false: ["true"] },
};
const OPERATION = /^(binary|unary|update|assignment)_expression$/;

/** `skipsMain` is for a `main` that only tries the code out. */
export function editsBySyntaxTree(file: SourceFile, dialect: Dialect, skipsMain: boolean): TextEdit[] {
  const isSkipped = (node: Node): boolean =>
    /annotation$/.test(node.type) ||
    (skipsMain && dialect.isFunction(node) && node.get("name")?.text === "main");
  const root = dialect.parse(file);
  // The dialect may have rewritten the text, and offsets would then be wrong.
  return root.file === file
    ? root
        .descendants(isSkipped)
        .flatMap((node) => replacementsFor(node).map((text) => replacing(node, text)))
    : [];
}

function replacementsFor(node: Node): string[] {
  const { parent } = node;
  if (!parent) return [];
  if (node.is("true", "false") || (node.children.length === 0 && OPERATION.test(parent.type)))
    return REPLACEMENTS[node.type] ?? [];
  if (node.field === "condition") {
    const values = /^(if|ternary)/.test(parent.type)
      ? ["true", "false"]
      : parent.is("switch_expression")
        ? []
        : ["Boolean.FALSE"];
    return values.map((value) => (node.text.startsWith("(") ? `(${value})` : value));
  }
  // The message of an exception is rarely checked.
  if (node.is("string_literal") && !node.ancestor((each) => each.is("throw_statement")))
    return [node.text === '""' ? '"mutated"' : '""'];
  return node.is("expression_statement") && node.childOfType("method_invocation", "assignment_expression")
    ? [";"]
    : [];
}

/** The name of the outermost function around an offset. */
export function functionNameIn(root: Node, offset: number, dialect: Dialect): string | undefined {
  let name: string | undefined;
  for (let node: Node | undefined = root.at(offset); node; node = node.parent)
    if (dialect.isFunction(node)) name = node.get("name")?.text ?? name;
  return name;
}
