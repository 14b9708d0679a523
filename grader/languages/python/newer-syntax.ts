// Students often have a newer Python than the machine that grades them.

import type { SourceFile } from "../../common/source-file";
import { splitLines } from "../../common/words";
import type { Node } from "../../syntax/tree";
import { nodesOf } from "./syntax";

export interface Feature {
  name: string;
  /** The minor version of Python 3 that brought it. */
  since: number;
}

const FEATURES: (Feature & { type: string; matches: (node: Node) => boolean })[] = [
  { name: "except*", since: 11, type: "except", matches: (node) => /^except\s*\*/.test(node.parent!.text) },
  { name: "a type statement", since: 12, type: "type_alias_statement", matches: () => true },
  {
    name: "a type parameter",
    since: 12,
    type: "type_parameter",
    matches: ({ field }) => field === "type_parameters",
  },
  {
    name: "an f-string's own quote, a backslash or a line break inside its braces",
    since: 12,
    type: "interpolation",
    matches({ parent, text }) {
      const quote = parent!.childOfType("string_end")?.text ?? "";
      return text.includes(quote) || (quote.length === 1 ? /[\\\n]/ : /\\/).test(text);
    },
  },
  {
    name: "a list of exceptions without parentheses",
    since: 14,
    type: ",",
    matches: ({ parent }) => parent!.is("except_clause"),
  },
];

/** What that Python lacks at the line of its syntax error. Nothing, if no Python would accept the file. */
export function newerFeatureAt(file: SourceFile, line: number, minorVersion: number): Feature | undefined {
  if (nodesOf(file, "ERROR").length > 0) return undefined;
  // Python may blame any line of an f-string.
  const isAtLine = (node: Node): boolean => {
    const { line: first, text } = node.is("interpolation") ? node.parent! : node;
    return first <= line && line < first + splitLines(text).length;
  };
  return FEATURES.find(
    ({ since, type, matches }) =>
      since > minorVersion && nodesOf(file, type).some((node) => matches(node) && isAtLine(node)),
  );
}
