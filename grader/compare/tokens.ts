// Splits a text into its words, punctuation and numbers.

export interface Token {
  text: string;
  line: number;
  column: number;
  /** False for digits that are part of something else, such as 3.10.2024 or v1.10. */
  isNumber: boolean;
}

export const LINE_END = "\n";

/** A date, a version or an address. */
const DOTTED = String.raw`\d+(?:\.\d+){2,}`;
/** Not the hyphen of 1-100. */
const MINUS = String.raw`(?<![\p{L}\p{N}])-`;
/** As in .5, but not a full stop that digits follow. */
const BARE_FRACTION = String.raw`(?<![\p{L}\p{N}.)\]])\.\d+(?!\.?\d)`;
const NUMBER = String.raw`(?:${MINUS})?(?:(?!${DOTTED})\d+(?:\.\d+)?|${BARE_FRACTION})(?:[eE][-+]?\d+)?`;
const TOKEN = new RegExp(String.raw`(${NUMBER})|${DOTTED}|[\p{L}\p{M}]+|[^ \t]`, "gu");

/** As in v1.10, but not 3.0x4.5. Only upper- and lower-case letters count: Chinese puts no space before a number. */
const START_OF_NAME = /(?<!\d)[\p{LC}_]$/u;
/** As in 3.1.x. Letters directly after a number are its unit, as in 5cm. */
const REST_OF_NAME = /^(\.\p{Ll}|_)/u;
/** As in the colour 12e3ff. */
const HEXADECIMAL = /^\d+e\d+[a-f]/i;

/** Lazy, since a student's text may be very long and differ near its start. */
export function* tokensOf(lines: string[], keepsLines: boolean): Generator<Token, undefined> {
  for (const [line, text] of lines.entries()) {
    let [column, end] = [0, 0];
    for (const { 0: token, 1: number, index } of text.matchAll(TOKEN)) {
      column += index - end;
      end = index + token.length;
      yield { text: token, line, column, isNumber: number !== undefined && !isInName(text, index, end) };
      column += [...token].length;
    }
    if (keepsLines && end > 0) yield { text: LINE_END, line, column, isNumber: false };
  }
}

/** For exact spacing. Blank lines at the start are those that `lastLines` leaves out. */
export function* charactersOf(lines: string[]): Generator<Token, undefined> {
  const first = lines.findIndex((text) => text !== "");
  for (const [line, text] of lines.entries()) {
    if (line < first) continue;
    for (const [column, character] of [...text, LINE_END].entries())
      yield { text: character, line, column, isNumber: false };
  }
}

function isInName(text: string, start: number, end: number): boolean {
  return (
    START_OF_NAME.test(text.slice(Math.max(0, start - 2), start)) ||
    REST_OF_NAME.test(text.slice(end, end + 2)) ||
    HEXADECIMAL.test(text.slice(start, end + 1))
  );
}
