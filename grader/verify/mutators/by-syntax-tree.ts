// Mutations of the kinds that Stryker makes, for the languages that it does not know.

import type { SourceFile } from "../../common/source-file";
import type { Dialect } from "../../syntax/dialect";
import { type Node, replacing, type TextEdit } from "../../syntax/tree";
import type { Language } from "../../languages/language";

const REPLACEMENTS: Record<string, string[] | undefined> = {
  ...{ "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*"], "//": ["*", "/"], "%": ["*"] },
  ...{ "+=": ["-="], "-=": ["+="], "*=": ["/="], "/=": ["*="], "++": ["--"], "--": ["++"] },
  ...{ "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"], "==": ["!="], "!=": ["=="] },
  ...{ "&&": ["||"], "||": ["&&"], "!": [""], true: ["false"], false: ["true"] },
  ...{
    and: ["or"],
    or: ["and"],
    not: [""],
    in: ["not in"],
    is: ["is not"],
    True: ["False"],
    False: ["True"],
  },
};
const OPERATION = /^(binary|unary|update|assignment)_expression$|_operator$|^augmented_assignment$/;

/** Java refuses `while (false)`. */
const WORDS = {
  java: { yes: "true", no: "false", never: "Boolean.FALSE", nothing: ";" },
  python: { yes: "True", no: "False", never: "False", nothing: "pass" },
};
type Words = typeof WORDS.java;

/** `skipsMain` is for a `main` that only tries the code out. */
export function editsBySyntaxTree(
  file: SourceFile,
  { name, dialect }: Language,
  skipsMain: boolean,
): TextEdit[] {
  const isSkipped = (node: Node): boolean =>
    /annotation$|^(type|decorator)$/.test(node.type) ||
    node.get("condition")?.text.startsWith("__name__") === true ||
    (skipsMain && dialect.isFunction(node) && node.get("name")?.text === "main");
  const root = dialect.parse(file);
  // The dialect may have rewritten the text, and offsets would then be wrong.
  return root.file === file
    ? root
        .descendants(isSkipped)
        .flatMap((node) =>
          replacementsFor(node, WORDS[name as keyof typeof WORDS]).map((text) => replacing(node, text)),
        )
    : [];
}

function replacementsFor(node: Node, { yes, no, never, nothing }: Words): string[] {
  const { parent } = node;
  if (!parent) return [];
  if (node.is("true", "false") || (node.children.length === 0 && OPERATION.test(parent.type)))
    return REPLACEMENTS[node.text] ?? [];
  if (node.field === "condition") {
    const values = /^(if|elif|ternary)/.test(parent.type)
      ? [yes, no]
      : parent.is("switch_expression")
        ? []
        : [never];
    return values.map((value) => (node.is("parenthesized_expression") ? `(${value})` : value));
  }
  // The message of an exception is rarely checked.
  if (
    node.is("string_literal", "string") &&
    !parent.is("expression_statement") &&
    !node.ancestor((each) => each.is("throw_statement", "raise_statement"))
  )
    return [node.text.length === 2 ? '"mutated"' : '""'];
  return node.is("expression_statement") &&
    node.childOfType("method_invocation", "assignment_expression", "call", "augmented_assignment")
    ? [nothing]
    : [];
}

/** The name of the outermost function around an offset. */
export function functionNameIn(root: Node, offset: number, dialect: Dialect): string | undefined {
  let name: string | undefined;
  for (let node: Node | undefined = root.at(offset); node; node = node.parent)
    if (dialect.isFunction(node)) name = node.get("name")?.text ?? name;
  return name;
}
