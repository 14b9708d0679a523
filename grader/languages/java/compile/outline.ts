// What a file declares and mentions. That is enough to choose which files to compile, works on a file with
// errors, and needs no JDK.

import { extensionOf, type SourceFile } from "../../../common/source-file";
import { splitLines } from "../../../common/words";
import { parse } from "../../../syntax/parse";
import { type Node, replacing, withEdits } from "../../../syntax/tree";

export interface Outline {
  root: Node;
  /** Empty for the default package. */
  packageName: string;
  topLevelTypes: string[];
  /** Includes nested types. */
  types: string[];
  /** The name of each method and constructor. */
  methods: Node[];
  /** Every name that may be a type's or a package's. */
  mentions: Set<string>;
  tokens: Node[];
}

const TYPE_KEYWORDS = ["class", "interface", "@interface", "enum", "record"];
const TEST_ANNOTATION = /(^|\.)((Parameterized|Repeated)?Test(Factory|Template)?|Theory)$/;

const outlines = new WeakMap<SourceFile, Outline>();

export function isJava(path: string): boolean {
  return extensionOf(path) === "java";
}

export function isName(node: Node): boolean {
  return node.is("identifier", "type_identifier");
}

export function isMethod(node: Node): boolean {
  return node.is("method_declaration", "constructor_declaration", "compact_constructor_declaration");
}

export function outlineOf(file: SourceFile): Outline {
  if (!outlines.has(file)) outlines.set(file, read(parse(file, "java")));
  return outlines.get(file)!;
}

function read(root: Node): Outline {
  const tokens = root.tokens();
  const packageName = nameIn(root.childOfType("package_declaration"));
  const outline: Outline = {
    root,
    packageName,
    topLevelTypes: [],
    types: [],
    methods: [],
    mentions: new Set(),
    tokens,
  };
  // In a file with errors a declaration may have no node, so a type is known by its keyword and its braces.
  let depth = 0;
  tokens.forEach((token, index) => {
    if (token.is("{", "}")) depth += token.is("{") ? 1 : -1;
    if (!isName(token)) return;
    const parent = token.field === "name" ? token.parent : undefined;
    if (tokens[index - 1]?.is(...TYPE_KEYWORDS)) {
      outline.types.push(token.text);
      if (depth === 0) outline.topLevelTypes.push(token.text);
    } else if (parent && isMethod(parent)) outline.methods.push(token);
    else if (!parent?.is("method_invocation") || parent.get("object")) outline.mentions.add(token.text);
  });
  return outline;
}

/** The dotted name in a package declaration, an import or an annotation. */
export function nameIn(node: Node | undefined): string {
  const name = node?.childOfType("identifier", "scoped_identifier");
  return (name?.tokens() ?? []).map(({ text }) => text).join("");
}

/** In a Windows-1252 file, the ñ of a name such as año decodes to U+FFFD, which Java does not allow in names. */
export function withLegalNames(file: SourceFile): string {
  if (!file.text.includes("\ufffd")) return file.text;
  const names = outlineOf(file)
    .tokens.filter(({ text }) => text.includes("\ufffd"))
    .filter((token) => isName(token) || token.is("underscore_pattern"));
  return withEdits(
    file,
    names.map((name) => replacing(name, name.text.replaceAll("\ufffd", "$"))),
  ).text;
}

export function annotationsIn(node: Node): Node[] {
  return node.descendants().filter((each) => each.is("annotation", "marker_annotation"));
}

export function isTestAnnotation(annotation: Node): boolean {
  return TEST_ANNOTATION.test(nameIn(annotation));
}

/** An IDE names the tests that it writes after the methods that they test. */
export function isUnitTest(file: SourceFile): boolean {
  const { root, mentions } = outlineOf(file);
  return (mentions.has("junit") && mentions.has("TestCase")) || annotationsIn(root).some(isTestAnnotation);
}

/** The `a.b` of each `a.b.Type` in a file, its imports included. */
export function qualifiersOf(file: SourceFile, type: string): string[] {
  return outlineOf(file).tokens.flatMap((token) => {
    const [qualifier, dot] = token.parent!.children;
    const isQualified = token.text === type && token !== qualifier && dot?.is(".");
    return isQualified ? qualifier.text.replace(/\s/g, "") : [];
  });
}

export function lineAt(file: SourceFile, offset: number): number {
  return splitLines(file.text.slice(0, offset)).length;
}

/** The body, with its braces, of the innermost method or constructor that contains an offset. */
export function methodBodyAround(file: SourceFile, offset: number): Node | undefined {
  return outlineOf(file)
    .root.at(offset)
    .ancestor(({ field, parent }) => field === "body" && isMethod(parent!));
}

/** The import statement that contains an offset. */
export function importAround(file: SourceFile, offset: number): Node | undefined {
  return outlineOf(file)
    .root.at(offset)
    .ancestor((node) => node.is("import_declaration"));
}
