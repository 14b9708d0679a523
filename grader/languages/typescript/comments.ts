import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { nodesOf, syntaxErrorsIn } from "./syntax";

type Span = [start: number, end: number];

const Kind = ts.SyntaxKind;
const LITERALS = [
  Kind.StringLiteral,
  Kind.RegularExpressionLiteral,
  Kind.NoSubstitutionTemplateLiteral,
  Kind.TemplateHead,
  Kind.TemplateMiddle,
  Kind.TemplateTail,
];
const COMMENT = /^#!.*|\/\/.*|\/\*[^]*?\*\//g;

/** Replaces comments with spaces, so that a comment cannot affect the compiler or the guest. */
export function withoutComments(file: SourceFile): string {
  if (syntaxErrorsIn(file).length > 0) return file.text;
  const literals = nodesOf(file, ...LITERALS).map((node): Span => [node.getStart(), node.end]);
  const comments = [...blankOut(file.text, literals).matchAll(COMMENT)];
  return blankOut(
    file.text,
    comments.map(({ index, 0: text }) => [index, index + text.length]),
  );
}

/** Replaces the spans with spaces, keeping line breaks, so that every other character stays in place. */
function blankOut(text: string, spans: Span[]): string {
  let blanked = "";
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    blanked += text.slice(blanked.length, start);
    blanked += text.slice(blanked.length, end).replace(/./g, " ");
  }
  return blanked + text.slice(blanked.length);
}
