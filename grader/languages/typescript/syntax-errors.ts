import ts = require("typescript");
import type { SourceFile } from "../../common/source-file";
import { explainIllegalCharacter, MERGE_CONFLICT } from "../illegal-character";

const [INVALID_CHARACTER, MERGE_MARKER, APPEARS_BINARY] = [1127, 1185, 1490];

/** The place and the wording of the error to fix first. The errors are in the order of the text. */
export function explainSyntaxErrors(
  { text }: SourceFile,
  errors: readonly ts.Diagnostic[],
): [offset: number, message: string] {
  const [first] = errors;
  if (first.code === MERGE_MARKER) return [first.start!, MERGE_CONFLICT];

  // The parser may stumble just before the character that is to blame.
  const lineOf = ({ file, start }: ts.Diagnostic): number => file!.getLineAndCharacterOfPosition(start!).line;
  const invalid = errors.find((each) => each.code === INVALID_CHARACTER && lineOf(each) === lineOf(first));
  const offset = first.code === APPEARS_BINARY ? undecodedIn(text) : invalid?.start;
  const named = offset === undefined ? undefined : explainIllegalCharacter(text, offset);
  if (named) return [offset!, named];

  const message = ts.flattenDiagnosticMessageText(first.messageText, "\n").split("\n")[0];
  return [first.start!, message + curlyEndOfString(text, first)];
}

/** TypeScript reports a byte that was not text at the start of the file, wherever it is. */
function undecodedIn(text: string): number {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, text);
  while (![ts.SyntaxKind.NonTextFileMarkerTrivia, ts.SyntaxKind.EndOfFileToken].includes(scanner.scan()));
  return scanner.getTokenStart();
}

const UNTERMINATED_STRING = 1002;

/** A string that begins with a straight quote and ends with a curly one. */
function curlyEndOfString(text: string, { code, start = 0 }: ts.Diagnostic): string {
  if (code !== UNTERMINATED_STRING) return "";
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  const curly = [...text.slice(lineStart, start).matchAll(/[“”‘’]/g)].at(-1);
  return curly ? ` ${explainIllegalCharacter(text, lineStart + curly.index)}` : "";
}
