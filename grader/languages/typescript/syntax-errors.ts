import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { explainIllegalCharacter, MERGE_CONFLICT } from "../illegal-character";

// TypeScript's diagnostic codes.
const UNTERMINATED_STRING = 1002;
const INVALID_CHARACTER = 1127;
const MERGE_MARKER = 1185;
const APPEARS_BINARY = 1490;

/** The position and message of the error to fix first. `errors` must be in source order. */
export function explainSyntaxErrors(
  { text }: SourceFile,
  errors: readonly ts.Diagnostic[],
): [offset: number, message: string] {
  const [first] = errors;
  if (first.code === MERGE_MARKER) return [first.start!, MERGE_CONFLICT];

  // The parser may report its first error just before the invalid character.
  const lineOf = ({ file, start }: ts.Diagnostic): number => file!.getLineAndCharacterOfPosition(start!).line;
  const invalid = errors.find((each) => each.code === INVALID_CHARACTER && lineOf(each) === lineOf(first));
  const offset = first.code === APPEARS_BINARY ? findNonTextByte(text) : invalid?.start;
  const explanation = offset === undefined ? undefined : explainIllegalCharacter(text, offset);
  if (explanation) return [offset!, explanation];

  const message = ts.flattenDiagnosticMessageText(first.messageText, "\n").split("\n")[0];
  return [first.start!, message + curlyEndOfString(text, first)];
}

/** TypeScript reports such a byte at the start of the file, wherever it really is. */
function findNonTextByte(text: string): number {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, text);
  const stopTokens = [ts.SyntaxKind.NonTextFileMarkerTrivia, ts.SyntaxKind.EndOfFileToken];
  while (!stopTokens.includes(scanner.getToken())) scanner.scan();
  return scanner.getTokenStart();
}

/** Explains a string that begins with a straight quote and ends with a curly one. */
function curlyEndOfString(text: string, { code, start = 0 }: ts.Diagnostic): string {
  if (code !== UNTERMINATED_STRING) return "";
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  const curly = [...text.slice(lineStart, start).matchAll(/[“”‘’]/g)].at(-1);
  return curly ? ` ${explainIllegalCharacter(text, lineStart + curly.index)}` : "";
}
