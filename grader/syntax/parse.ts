import { readFileSync } from "node:fs";
import path from "node:path";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { once } from "../common/once";
import type { SourceFile } from "../common/source-file";
import { packageRoot } from "../common/installation";
import { Node } from "./tree";

/** The build copies each one's .wasm file to dist/grammars. */
export type Grammar = "java" | "python" | "typescript";

/** Even if the whole file is an error, so that every node has a scope around it. */
const ROOTS = { java: "program", python: "module", typescript: "program" };

const parsers = new Map<Grammar, Parser>();
const trees = new WeakMap<SourceFile, Node>();

/** Await it once before `parse`. */
export const loadParser = once(() => Parser.init({ wasmBinary: readWasm("web-tree-sitter") }));

/** Never fails: what it cannot parse is under a node of the type ERROR. Comments are left out. */
export function parse(file: SourceFile, grammar: Grammar): Node {
  if (!trees.has(file)) {
    // The grammars end a line only at "\n". U+FFFD stands for a letter of another encoding.
    const tree = parserFor(grammar).parse(file.text.replace(/\r(?!\n)/g, "\n").replaceAll("\ufffd", "_"))!;
    const cursor = tree.walk();
    trees.set(file, copyTree(cursor, file, ROOTS[grammar]));
    cursor.delete();
    tree.delete();
  }
  return trees.get(file)!;
}

function copyTree(cursor: TreeCursor, file: SourceFile, rootType: string): Node {
  const copyCurrent = (parent?: Node): Node => {
    const node = new Node(
      file,
      parent ? cursor.nodeType : rootType,
      cursor.currentFieldName ?? undefined,
      cursor.startIndex,
      parent,
    );
    node.end = cursor.endIndex;
    if (!/comment$|^line_continuation$/.test(node.type)) parent?.children.push(node);
    return node;
  };
  for (let node = copyCurrent(); ;) {
    if (cursor.gotoFirstChild()) node = copyCurrent(node);
    else {
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return node;
        node = node.parent!;
      }
      node = copyCurrent(node.parent);
    }
  }
}

function parserFor(grammar: Grammar): Parser {
  if (!parsers.has(grammar)) {
    const language = Language.loadSync(new WebAssembly.Module(readWasm(`tree-sitter-${grammar}`)));
    parsers.set(grammar, new Parser().setLanguage(language));
  }
  return parsers.get(grammar)!;
}

function readWasm(name: string): Uint8Array<ArrayBuffer> {
  return readFileSync(path.join(packageRoot, "dist/grammars", `${name}.wasm`));
}
