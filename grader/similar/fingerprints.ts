// A program's fingerprints: hashes of short runs of its syntax, without its names and its layout.

import { WinnowFilter } from "@dodona/dolos-core";
import type { SourceFile } from "../common/source-file";
import { languageOf } from "../languages/registry";
import type { Node } from "../syntax/tree";

export interface Fingerprint {
  hash: number;
  file: SourceFile;
  /** Offsets in the file's text. */
  start: number;
  end: number;
}

/** In tokens: about two short statements. */
const LENGTH = 20;
/** Dolos keeps at least one of this many fingerprints in a row. */
const WINDOW = 3;

/** What an editor can change without understanding the code. A node's children still count. */
const LAYOUT =
  /^([()[\]{},;:."'`]|(statement_)?block|parenthesized_expression|export(_statement)?|const|let|var|(typed_)?(default_)?parameter|(lexical|variable)_declaration)$/;
/** These do not count, and nor does anything in them. */
const DECORATION = /^(import_\w+|package_declaration|(accessibility_)?modifiers?|type(_annotation)?|->)$/;
const TEXT = /^(string|string_literal|template_string|character_literal|concatenated_string)$/;

/** Each function is read by itself, so their order makes no difference. `keepsAll` is for code that is to be ignored. */
export function fingerprintsOf(file: SourceFile, { keepsAll = false } = {}): Fingerprint[] {
  const { dialect } = languageOf(file.path)!;
  const root = dialect.parse(file);
  const isPart = (node: Node): boolean =>
    dialect.isFunction(node) && !node.ancestor((each) => dialect.isFunction(each));
  const isSkipped = (node: Node): boolean =>
    DECORATION.test(node.type) || isDocstring(node) || TEXT.test(node.parent!.type);
  const functions = root.descendants((node) => dialect.isFunction(node.parent!)).filter(isPart);
  const parts = [
    root.descendants((node) => isSkipped(node) || dialect.isFunction(node)),
    ...functions.map((node) => node.descendants(isSkipped)),
  ];
  const filter = new WinnowFilter(LENGTH, keepsAll ? 1 : WINDOW);
  return parts.flatMap((nodes) => {
    const tokens = nodes.filter(({ type }) => !LAYOUT.test(type));
    return filter
      .fingerprints(tokens.map(({ type }) => type.replace(/.*identifier.*/, "name")))
      .map(({ hash, start, stop }) => ({
        hash,
        file,
        start: tokens[start].start,
        end: tokens[stop].start,
      }));
  });
}

function isDocstring(node: Node): boolean {
  return node.is("expression_statement") && node.children.length === 1 && node.children[0].is("string");
}
