// Finds what a file declares and mentions from its tokens alone. That is enough to choose which files to
// compile, works on a file with errors, and needs no JDK.

import { extensionOf, type SourceFile } from "../../../common/source-file";
import { splitLines } from "../../../common/words";

export interface Outline {
  /** Empty for the default package. */
  packageName: string;
  topLevelTypes: string[];
  /** Includes nested types. */
  types: string[];
  /** The name and the offset of each method and constructor. */
  methods: Token[];
  /** Every name that may be a type's or a package's. */
  mentions: Set<string>;
  tokens: Token[];
}

export interface Token {
  text: string;
  offset: number;
}

const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?(?:\*/|$)`;
const LITERAL = String.raw`"""[^]*?(?:(?<!\\)"""|$)|"(?:[^"\\\r\n]+|\\.)*"?|'(?:[^'\\\r\n]+|\\.)*'?`;
const TOKEN = new RegExp(String.raw`${COMMENT}|(${LITERAL}|[\w$\u00aa-\ufffd]+|->|\S)`, "g");
const NAME = /^[A-Za-z_$\u00aa-\ufffd]/;
const TYPE_KEYWORDS = new Set(["class", "interface", "enum", "record"]);
const BEFORE_A_CALL = new Set(["new", "return", "else", "throw", "do", "case", "yield", "assert"]);

const outlines = new WeakMap<SourceFile, Outline>();

export function isJava(path: string): boolean {
  return extensionOf(path) === "java";
}

export function outlineOf(file: SourceFile): Outline {
  if (!outlines.has(file)) outlines.set(file, read(file.text));
  return outlines.get(file)!;
}

function read(source: string): Outline {
  const tokens = [...source.matchAll(TOKEN)]
    .filter(([, unlessComment]) => unlessComment)
    .map((match) => ({ text: match[0], offset: match.index }));
  const outline: Outline = {
    packageName: "",
    topLevelTypes: [],
    types: [],
    methods: [],
    mentions: new Set(),
    tokens,
  };
  let depth = 0;
  tokens.forEach((token, index) => {
    const { text } = token;
    if (text === "{") depth++;
    if (text === "}") depth--;
    if (!NAME.test(text)) return;
    const before = tokens[index - 1]?.text ?? "";
    if (before === "package") outline.packageName = qualifiedNameAt(tokens, index);
    const mayBeMethod = tokens[index + 1]?.text === "(" && !["new", ".", "@"].includes(before);
    const followsType = (NAME.test(before) || before === "]" || before === ">") && !BEFORE_A_CALL.has(before);
    if (TYPE_KEYWORDS.has(before) && text !== "instanceof") {
      outline.types.push(text);
      if (depth === 0) outline.topLevelTypes.push(text);
    } else if (!mayBeMethod) {
      outline.mentions.add(text);
    } else if (followsType) {
      outline.methods.push(token);
    }
  });
  return outline;
}

function qualifiedNameAt(tokens: readonly Token[], start: number): string {
  let name = tokens[start]?.text ?? "";
  for (let at = start + 1; tokens[at]?.text === "." && tokens[at + 1]; at += 2)
    name += `.${tokens[at + 1].text}`;
  return name;
}

/** In a Windows-1252 file, the ñ of a name such as año decodes to U+FFFD, which Java does not allow in names. */
export function withLegalNames(file: SourceFile): string {
  if (!file.text.includes("\ufffd")) return file.text;
  return file.text.replace(TOKEN, (token) => (NAME.test(token) ? token.replaceAll("\ufffd", "$") : token));
}

/** An IDE names the tests that it writes after the methods that they test. */
export function isUnitTest(file: SourceFile): boolean {
  const { tokens } = outlineOf(file);
  return tokens.some(
    ({ text }, index) => text === "@" && /(^|\.)Test$/.test(qualifiedNameAt(tokens, index + 1)),
  );
}

/** The `a.b` of each `a.b.Type` in a file, its imports included. */
export function qualifiersOf(file: SourceFile, type: string): string[] {
  const { tokens } = outlineOf(file);
  return tokens.flatMap(({ text }, index) => {
    if (text !== type) return [];
    const parts: string[] = [];
    for (let at = index; tokens[at - 1]?.text === "." && NAME.test(tokens[at - 2]?.text ?? ""); at -= 2)
      parts.unshift(tokens[at - 2].text);
    return parts.length > 0 ? [parts.join(".")] : [];
  });
}

export function lineAt(file: SourceFile, offset: number): number {
  return splitLines(file.text.slice(0, offset)).length;
}

/** The offset of the brace that closes a method. */
export function endOfBody(file: SourceFile, name: Token): number {
  const { tokens } = outlineOf(file);
  let depth = 0;
  for (const { text, offset } of tokens.slice(tokens.indexOf(name))) {
    if (text === "{") depth++;
    if (text === "}" && --depth <= 0) return offset;
  }
  return name.offset;
}

/** The body, with its braces, of the innermost method or constructor that contains an offset. */
export function methodBodyAround(
  file: SourceFile,
  offset: number,
): { start: number; end: number } | undefined {
  const { tokens, methods } = outlineOf(file);
  for (const name of methods.filter((method) => method.offset < offset).reverse()) {
    const opening = tokens.find((token) => token.offset > name.offset && ["{", ";"].includes(token.text));
    if (opening?.text !== "{" || opening.offset > offset) continue;
    const end = endOfBody(file, name) + 1;
    if (offset < end) return { start: opening.offset, end };
  }
  return undefined;
}

/** The import statement that contains an offset. */
export function importAround(file: SourceFile, offset: number): { start: number; end: number } | undefined {
  const { tokens } = outlineOf(file);
  const start = tokens.findLast((token) => token.offset <= offset && ["import", ";"].includes(token.text));
  const end = tokens.find((token) => token.offset >= offset && token.text === ";");
  return start?.text === "import" && end ? { start: start.offset, end: end.offset + 1 } : undefined;
}
