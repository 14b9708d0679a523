import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { cut } from "../common/words";

const QUOTES = 'Names and strings go in straight double quotes, as in "name": "lab-1".';
const BACKSLASH = String.raw`Write a path with /, and any other \ as \\.`;
const UNCLOSED_TEXT = 'A string needs its closing " on the same line.';

const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: QUOTES,
  PropertyNameExpected: QUOTES,
  ColonExpected: 'Each name needs a value, as in "static int one()": "Returns 1."',
  CommaExpected: "Look at the end of what comes before it.",
  CloseBraceExpected: "A { has no }.",
  CloseBracketExpected: "A [ has no ].",
  EndOfFileExpected: "There may be one } too many above it.",
  UnexpectedEndOfString: UNCLOSED_TEXT,
  InvalidEscapeCharacter: BACKSLASH,
  InvalidUnicode: BACKSLASH,
};

/** Describes a JSON syntax error and its usual cause. */
export function syntaxProblem({ error, offset, length }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  const problem = code.replace(/\B[A-Z]/g, " $&").toLowerCase();
  const found = cut(text.slice(offset, offset + length).trim(), 60) || "the end of the file";
  return `this is not valid JSON: ${problem} at ${found}. ${ADVICE[code] ?? ""}`.trim();
}
