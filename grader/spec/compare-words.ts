// Compares two texts as a person would who reads them aloud: by their words, signs and numbers.

import { cut, quote } from "../common/words";
import type { TextDifference } from "./compare-printed";
import { DEFAULT_TOLERANCE } from "./compare-values";

interface Token {
  text: string;
  line: number;
  column: number;
}

const NUMBER = String.raw`(?:(?<![\p{L}\p{N}])-)?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?`;
const TOKEN = new RegExp(String.raw`${NUMBER}|[\p{L}\p{M}]+|[^ \t]`, "gu");
const IS_NUMBER = new RegExp(`^${NUMBER}$`, "u");
const LINE_END = "\n";

export function findWordDifference(
  expected: string[],
  actual: string[],
  { keepsLines, tolerance, verb }: { keepsLines: boolean; tolerance: number; verb: string },
): TextDifference | undefined {
  const [dueTokens, foundTokens] = [expected, actual].map((lines) => tokensOf(lines, keepsLines));
  for (;;) {
    const [due, found] = [dueTokens.next().value, foundTokens.next().value];
    if (due && found && isAlike(due.text, found.text, tolerance)) continue;
    const marks = { expected: placeOf(due), actual: placeOf(found) };
    const name = ({ text }: Token): string =>
      text === LINE_END ? "the end of the line" : quote(cut(text, 60));
    const rest = ({ line, column }: Token, lines: string[]): string =>
      quote(cut([...lines[line]].slice(column).join(""), 60));
    if (due && found)
      return {
        marks,
        description: `in line ${found.line + 1} it should ${verb} ${name(due)}, but ${verb}s ${name(found)}.`,
      };
    if (due)
      return {
        marks,
        description: `it should go on to ${verb} ${rest(due, expected)}, but ${verb}s no more.`,
      };
    return (
      found && {
        marks,
        description: `it should stop, but in line ${found.line + 1} it goes on to ${verb} ${rest(found, actual)}.`,
      }
    );
  }
}

/** One at a time, since a student's text may be long and differ at once. */
function* tokensOf(lines: string[], keepsLines: boolean): Generator<Token, undefined> {
  for (const [line, text] of lines.entries()) {
    let [column, end] = [0, 0];
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      column += index - end;
      yield { text: token, line, column };
      column += [...token].length;
      end = index + token.length;
    }
    if (keepsLines && end > 0) yield { text: LINE_END, line, column };
  }
}

/** Java prints 2.0 and 1.0E7 where JavaScript prints 2 and 10000000. Whole numbers are text: 12:5 is not 12:05. */
function isAlike(due: string, found: string, tolerance: number): boolean {
  if (due === found) return true;
  const areNumbers = [due, found].every((text) => IS_NUMBER.test(text) && Number.isFinite(Number(text)));
  // The tolerance is for rounding to some places, so it does not grow with the number.
  const noise = DEFAULT_TOLERANCE * Math.abs(Number(due));
  return (
    areNumbers && /[.eE]/.test(due + found) && Math.abs(Number(due) - Number(found)) <= tolerance + noise
  );
}

function placeOf(token: Token | undefined): { line: number; column: number } | undefined {
  return token && { line: token.line, column: token.column };
}
