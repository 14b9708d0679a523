// What a file declares and mentions, read from its tokens. That is enough to choose which files to compile,
// works on a file with errors, and needs no JDK. What the chosen files mean is for the compiler to say.

import { extensionOf, type SourceFile } from "../../../common/source-file";
import { splitLines } from "../../../common/words";

export interface Outline {
  /** Empty for the default package. */
  packageName: string;
  topLevelTypes: string[];
  /** Nested ones too. */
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
  const tokens: Token[] = [];
  for (const match of source.matchAll(TOKEN))
    if (match[1]) tokens.push({ text: match[1], offset: match.index });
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
    depth += text === "{" ? 1 : text === "}" ? -1 : 0;
    if (!NAME.test(text)) return;
    const before = tokens[index - 1]?.text ?? "";
    if (before === "package") outline.packageName = nameFrom(tokens, index);
    if (TYPE_KEYWORDS.has(before) && text !== "instanceof") {
      outline.types.push(text);
      if (depth === 0) outline.topLevelTypes.push(text);
    } else if (tokens[index + 1]?.text !== "(" || before === "new" || before === "." || before === "@") {
      outline.mentions.add(text);
    } else if ((NAME.test(before) || before === "]" || before === ">") && !BEFORE_A_CALL.has(before)) {
      outline.methods.push(token);
    }
  });
  return outline;
}

function nameFrom(tokens: readonly Token[], start: number): string {
  let name = tokens[start]?.text ?? "";
  for (let at = start + 1; tokens[at]?.text === "." && tokens[at + 1]; at += 2)
    name += `.${tokens[at + 1].text}`;
  return name;
}

/** In Windows-1252, the accented letter of a name such as año decodes to a mark that Java refuses in names. */
export function withLegalNames(file: SourceFile): string {
  if (!file.text.includes("\ufffd")) return file.text;
  return file.text.replace(TOKEN, (token) => (NAME.test(token) ? token.replaceAll("\ufffd", "$") : token));
}

/** An IDE names the tests that it writes after the methods that they test. */
export function isUnitTest(file: SourceFile): boolean {
  const { tokens } = outlineOf(file);
  return tokens.some(({ text }, index) => text === "@" && /(^|\.)Test$/.test(nameFrom(tokens, index + 1)));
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

/** From brace to brace, the body of the innermost method or constructor that an offset lies in. */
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

/** The import statement that an offset lies in. */
export function importAround(file: SourceFile, offset: number): { start: number; end: number } | undefined {
  const { tokens } = outlineOf(file);
  const start = tokens.findLast((token) => token.offset <= offset && ["import", ";"].includes(token.text));
  const end = tokens.find((token) => token.offset >= offset && token.text === ";");
  return start?.text === "import" && end ? { start: start.offset, end: end.offset + 1 } : undefined;
}
