// Compares two texts as a person would who reads them aloud: by their words, signs and numbers.

import { cut, quote } from "../common/words";
import { explainPrintedNumbers, isSamePrintedNumber } from "./numbers";
import type { TextDifference } from "./text";
import { LINE_END, type Token, tokensOf } from "./tokens";

interface Options {
  keepsLines: boolean;
  tolerance?: number;
  verb: string;
}

const LONGEST_QUOTE = 60;

export function findWordDifference(
  expected: string[],
  actual: string[],
  options: Options,
): TextDifference | undefined {
  const { keepsLines, tolerance, verb } = options;
  const [dueTokens, foundTokens] = [expected, actual].map((lines) => tokensOf(lines, keepsLines));
  let [due, found] = [dueTokens.next().value, foundTokens.next().value];
  while (due && found && isAlike(due, found, tolerance))
    [due, found] = [dueTokens.next().value, foundTokens.next().value];

  if (due && found) return differenceBetween(due, found, options);
  if (due)
    return {
      marks: { expected: placeOf(due) },
      description: `it should go on to ${verb} ${restOfLine(due, expected)}, but ${verb}s no more.`,
    };
  return (
    found && {
      marks: { actual: placeOf(found) },
      description: `it should stop, but in line ${found.line + 1} it goes on to ${verb} ${restOfLine(found, actual)}.`,
    }
  );
}

function isAlike(due: Token, found: Token, tolerance: number | undefined): boolean {
  if (due.text === found.text) return true;
  return due.isNumber && found.isNumber && isSamePrintedNumber(due.text, found.text, tolerance);
}

function differenceBetween(due: Token, found: Token, { tolerance, verb }: Options): TextDifference {
  const offset = offsetPastQuote(due, found);
  const sentences = [
    `in line ${found.line + 1} it should ${verb} ${nameOf(due)}, but ${verb}s ${nameOf(found)}.`,
    offset > 0 && `They first differ at character ${offset + 1}.`,
    due.isNumber && found.isNumber && explainPrintedNumbers(due.text, found.text, tolerance),
  ];
  return {
    marks: { expected: placeOf(due, offset), actual: placeOf(found, offset) },
    description: sentences.filter(Boolean).join(" "),
  };
}

/** Where two tokens first differ, if they are so long that their quotes look the same. Otherwise 0. */
function offsetPastQuote(due: Token, found: Token): number {
  const [dueCharacters, foundCharacters] = [[...due.text], [...found.text]];
  let offset = 0;
  while (dueCharacters[offset] === foundCharacters[offset]) offset++;
  return offset < LONGEST_QUOTE ? 0 : offset;
}

function nameOf({ text }: Token): string {
  return text === LINE_END ? "the end of the line" : quote(cut(text, LONGEST_QUOTE));
}

function restOfLine({ line, column }: Token, lines: string[]): string {
  return quote(cut([...lines[line]].slice(column).join(""), LONGEST_QUOTE));
}

function placeOf({ line, column }: Token, offset = 0): { line: number; column: number } {
  return { line, column: column + offset };
}
