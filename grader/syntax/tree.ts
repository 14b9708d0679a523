import type { SourceFile } from "../common/source-file";
import { splitLines } from "../common/words";

/** A node of a tree-sitter grammar, copied out of WebAssembly so that it is garbage-collected like any object. */
export class Node {
  readonly children: Node[] = [];
  end = 0;

  constructor(
    readonly file: SourceFile,
    /** For a keyword or a symbol, its text. */
    readonly type: string,
    /** Its role in its parent, such as "name" or "body". */
    readonly field: string | undefined,
    readonly start: number,
    readonly parent?: Node,
  ) {}

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  /** Counted from 1. */
  get line(): number {
    return splitLines(this.file.text.slice(0, this.start)).length;
  }

  is(...types: string[]): boolean {
    return types.includes(this.type);
  }

  get(field: string): Node | undefined {
    return this.children.find((child) => child.field === field);
  }

  childOfType(...types: string[]): Node | undefined {
    return this.children.find((child) => types.includes(child.type));
  }

  /** The elements of a list such as `(a, b)`, without its brackets and commas. */
  get items(): Node[] {
    return this.children.filter(({ type }) => !/^[()[\]{},;]$/.test(type));
  }

  /** The nearest node above this one that passes the test. */
  ancestor(test: (node: Node) => unknown): Node | undefined {
    let node = this.parent;
    while (node && !test(node)) node = node.parent;
    return node;
  }

  /** Itself and all below it, in source order. It does not recurse, since a student decides how deep a tree is. */
  descendants(skips?: (node: Node) => boolean): Node[] {
    const found: Node[] = [];
    for (const stack: Node[] = [this]; stack.length > 0;) {
      const node = stack.pop()!;
      if (node !== this && skips?.(node)) continue;
      found.push(node);
      for (let index = node.children.length - 1; index >= 0; index--) stack.push(node.children[index]);
    }
    return found;
  }

  /** The keywords, names, symbols and parts of literals. */
  tokens(): Node[] {
    return this.descendants().filter(({ children, start, end }) => children.length === 0 && end > start);
  }

  /** The innermost node that contains an offset. */
  at(offset: number): Node {
    const inside = (node: Node): Node | undefined =>
      node.children.find(({ start, end }) => start <= offset && offset < end);
    let innermost = inside(this);
    while (innermost && inside(innermost)) innermost = inside(innermost);
    return innermost ?? this;
  }
}

/** Replaces a range of a text. */
export interface TextEdit {
  start: number;
  end: number;
  replacement: string;
}

/** An edit inside an earlier one is dropped. Line breaks are kept, so that later lines keep their numbers. */
export function withEdits(file: SourceFile, edits: readonly TextEdit[]): SourceFile {
  if (edits.length === 0) return file;
  let [text, copied] = ["", 0];
  for (const { start, end, replacement } of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < copied) continue;
    text +=
      file.text.slice(copied, start) + replacement + file.text.slice(start, end).replace(/[^\r\n]/g, "");
    copied = end;
  }
  return { ...file, text: text + file.text.slice(copied) };
}

export function replacing({ start, end }: Node, replacement = ""): TextEdit {
  return { start, end, replacement };
}
