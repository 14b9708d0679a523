// Compares two texts by their words, punctuation and numbers, ignoring the spaces between them.

import { cut, quote } from "../common/words";
import { explainPrintedNumbers, isSamePrintedNumber } from "./numbers";
import { commonPrefixLength, type TextDifference } from "./text";
import { LINE_END, type Token } from "./tokens";

interface Options {
  tolerance?: number;
  ignoreCase?: boolean;
  verb: string;
  expectedLines: string[];
  actualLines: string[];
}

const MAX_QUOTE_LENGTH = 60;

export function findTokenDifference(
  expectedTokens: Iterable<Token>,
  actualTokens: Iterable<Token>,
  options: Options,
): TextDifference | undefined {
  const { verb, expectedLines, actualLines } = options;
  const rest = actualTokens[Symbol.iterator]() as Iterator<Token, undefined>;
  for (const expected of expectedTokens) {
    const actual = rest.next().value;
    if (!actual) {
      const description = `it should go on to ${verb} ${restOfLine(expected, expectedLines)}, but ${verb}s no more.`;
      return { marks: { expected: placeOf(expected) }, description };
    }
    if (!isSameToken(expected, actual, options)) return differenceBetween(expected, actual, options);
  }
  const extra = rest.next().value;
  if (!extra) return undefined;
  const description = `it should stop, but in line ${extra.line + 1} it goes on to ${verb} ${restOfLine(extra, actualLines)}.`;
  return { marks: { actual: placeOf(extra) }, description };
}

/** The text must begin with the first part, end with the last, and have the others in order between them. */
export function findPartsDifference(
  parts: Token[][],
  actual: Token[],
  options: Options,
): TextDifference | undefined {
  if (parts.length === 1) return findTokenDifference(parts[0], actual, options);
  let position = 0;
  for (const [index, part] of parts.entries()) {
    const agreesAt = (start: number): number => {
      const length = part.findIndex(
        (token, at) => !actual[start + at] || !isSameToken(token, actual[start + at], options),
      );
      return length < 0 ? part.length : length;
    };
    const ending = actual.length - part.length;
    const isLast = index === parts.length - 1;
    if (isLast && ending >= position && agreesAt(ending) === part.length) return undefined;

    // The place where most of the part agrees is where it is, or else where it was most likely meant to be.
    let [start, length] = [position, agreesAt(position)];
    for (let at = position + 1; index > 0 && length < part.length && at < actual.length; at++) {
      const here = agreesAt(at);
      if (here > length) [start, length] = [at, here];
    }
    if (length === 0 && part.length > 0 && index > 0)
      return missingPart(
        part[0],
        actual.slice(position, position + 2).find(({ text }) => text !== LINE_END),
        options,
      );
    if (length < part.length || isLast) return findTokenDifference(part, actual.slice(start), options);
    position = start + length;
  }
  return undefined;
}

function missingPart(
  expected: Token,
  next: Token | undefined,
  { verb, expectedLines }: Options,
): TextDifference {
  const where =
    next && next.line + next.column > 0 ? ` in or after line ${next.line + 1}` : next ? "" : " next";
  return {
    marks: { expected: placeOf(expected), actual: next && placeOf(next) },
    description: `it should ${verb} ${restOfLine(expected, expectedLines)}${where}, but does not.`,
  };
}

function isSameToken(expected: Token, actual: Token, { tolerance, ignoreCase }: Options): boolean {
  if (expected.text === actual.text) return true;
  if (ignoreCase && expected.text.toLowerCase() === actual.text.toLowerCase()) return true;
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
  return quote(cut([...lines[line]].slice(column).join("").replace(/ {3,}/g, " … "), MAX_QUOTE_LENGTH));
}

function placeOf({ line, column }: Token, offset = 0): { line: number; column: number } {
  return { line, column: column + offset };
}
