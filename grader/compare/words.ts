// Compares two texts by their words, punctuation and numbers, ignoring the spaces between them.

import { cut, quote } from "../common/words";
import { explainPrintedNumbers, isSamePrintedNumber } from "./numbers";
import { commonPrefixLength, type TextDifference } from "./text";
import { LINE_END, type Token, tokensOf } from "./tokens";

interface Options {
  keepsLines: boolean;
  tolerance?: number;
  verb: string;
}

const MAX_QUOTE_LENGTH = 60;

export function findWordDifference(
  expectedLines: string[],
  actualLines: string[],
  options: Options,
): TextDifference | undefined {
  const { keepsLines, tolerance, verb } = options;
  const actualTokens = tokensOf(actualLines, keepsLines);
  for (const expected of tokensOf(expectedLines, keepsLines)) {
    const actual = actualTokens.next().value;
    if (!actual) {
      const description = `it should go on to ${verb} ${restOfLine(expected, expectedLines)}, but ${verb}s no more.`;
      return { marks: { expected: placeOf(expected) }, description };
    }
    if (!isSameToken(expected, actual, tolerance)) return differenceBetween(expected, actual, options);
  }
  const extra = actualTokens.next().value;
  if (!extra) return undefined;
  const description = `it should stop, but in line ${extra.line + 1} it goes on to ${verb} ${restOfLine(extra, actualLines)}.`;
  return { marks: { actual: placeOf(extra) }, description };
}

function isSameToken(expected: Token, actual: Token, tolerance: number | undefined): boolean {
  if (expected.text === actual.text) return true;
  return expected.isNumber && actual.isNumber && isSamePrintedNumber(expected.text, actual.text, tolerance);
}

function differenceBetween(expected: Token, actual: Token, { tolerance, verb }: Options): TextDifference {
  // Two long tokens may look the same once they are shortened. Then we point at the character that differs.
  const sharedLength = commonPrefixLength(expected.text, actual.text);
  const offset = sharedLength < MAX_QUOTE_LENGTH ? 0 : sharedLength;
  const sentences = [
    `in line ${actual.line + 1} it should ${verb} ${nameOf(expected)}, but ${verb}s ${nameOf(actual)}.`,
    offset > 0 && `They first differ at character ${offset + 1}.`,
    expected.isNumber && actual.isNumber && explainPrintedNumbers(expected.text, actual.text, tolerance),
  ];
  return {
    marks: { expected: placeOf(expected, offset), actual: placeOf(actual, offset) },
    description: sentences.filter(Boolean).join(" "),
  };
}

function nameOf({ text }: Token): string {
  return text === LINE_END ? "the end of the line" : quote(cut(text, MAX_QUOTE_LENGTH));
}

function restOfLine({ line, column }: Token, lines: string[]): string {
  return quote(cut([...lines[line]].slice(column).join(""), MAX_QUOTE_LENGTH));
}

function placeOf({ line, column }: Token, offset = 0): { line: number; column: number } {
  return { line, column: column + offset };
}
