import { cut, quote } from "../common/words";
import { findExactDifference, linesOf, type TextDifference } from "./text";
import { charactersOf, LINE_END, type Token, tokensOf } from "./tokens";
import { findPartsDifference, findTokenDifference } from "./words";

/** What must agree in two texts: every character, the words of each line, or just the words. */
export type Spacing = "exact" | "lines" | "words";

/** How closely a student's text must match the expected one. */
export interface Matching {
  /** Default: "lines" for a program and for sequences, and otherwise "exact". */
  spacing?: Spacing;
  ignoreCase?: boolean;
  /** Compares only this many lines at the end, not counting blank ones. */
  lastLines?: number;
  /** The expected lines must appear in order, with anything before, between and after them. */
  contains?: boolean;
  /** Parts of the expected text, such as a greeting or a prompt, in whose place any text may stand. */
  anyText?: string | readonly string[];
  /** Compares only the parts of both texts that match this regular expression. */
  pattern?: string | RegExp;
}

export const MATCHING = ["spacing", "ignoreCase", "lastLines", "contains", "anyText", "pattern"] as const;

export interface TextOptions extends Matching {
  /** The absolute tolerance for numbers, unless the spacing is "exact". */
  tolerance?: number;
  /** The expected text is a regular expression, which must match somewhere in the student's. */
  regex?: boolean;
}

/** The first difference between two texts, or undefined if they agree. `verb` is used in its description. */
export function findTextDifference(
  expected: string,
  actual: string,
  options: TextOptions,
  verb: "print" | "write" = "print",
): TextDifference | undefined {
  const { spacing = "exact", contains, anyText = [], pattern, ignoreCase, lastLines } = options;
  if (options.regex) return differenceFromRegex(expected, comparedLines(actual, options), options);
  if (expected === actual) return undefined;
  const [expectedLines, actualLines] = [expected, actual].map((text) => comparedLines(text, options));
  const isWhole = !contains && anyText.length === 0;
  if (spacing === "exact" && isWhole && !pattern && !ignoreCase && !lastLines)
    return findExactDifference(expectedLines, actualLines, verb);

  const tokenise = (lines: string[]): Iterable<Token> =>
    spacing === "exact" && !pattern ? charactersOf(lines) : tokensOf(lines, spacing === "lines" && !pattern);
  const comparison = { ...options, verb, expectedLines, actualLines };
  if (isWhole) return findTokenDifference(tokenise(expectedLines), tokenise(actualLines), comparison);
  const parts = fixedParts([...tokenise(expectedLines)], expectedLines, options);
  return findPartsDifference(parts, [...tokenise(actualLines)], comparison);
}

/** Throws if the options are malformed. Specs are not type-checked when they grade. */
export function validateMatching({ lastLines, anyText = [], pattern, contains }: Matching): void {
  if (lastLines !== undefined && !(Number.isInteger(lastLines) && lastLines > 0))
    throw new Error("`lastLines` takes a whole number, 1 or more");
  if ([anyText].flat().some((text) => typeof text !== "string" || text.trim() === "" || /[\r\n]/.test(text)))
    throw new Error("`anyText` takes a text from one line of the expected output, or a list of them");
  if (contains !== undefined && typeof contains !== "boolean")
    throw new Error("`contains` takes true or false");
  if (pattern !== undefined && new RegExp(pattern).test(""))
    throw new Error("`pattern` must not match an empty text");
}

/** What is not compared is blanked out, so that lines and columns keep their numbers. */
function comparedLines(text: string, { lastLines, pattern, ignoreCase }: TextOptions): string[] {
  let lines = linesOf(text);
  if (lastLines) {
    const first = lines.flatMap((line, index) => (line.trim() === "" ? [] : index)).at(-lastLines) ?? 0;
    lines = lines.map((line, index) => (index < first ? "" : line));
  }
  if (!pattern) return lines;
  const { source, flags } = new RegExp(pattern);
  const finder = new RegExp(
    source,
    [...new Set(`${flags.replace("y", "")}gm${ignoreCase ? "i" : ""}`)].join(""),
  );
  const whole = lines.join("\n");
  let [kept, end] = ["", 0];
  for (const { 0: match, index } of whole.matchAll(finder)) {
    kept += whole.slice(end, index).replace(/[^\n]/gu, " ") + match;
    end = index + match.length;
  }
  return kept.split("\n");
}

/** Splits the expected tokens wherever any text may stand. An empty first or last part leaves that end open. */
function fixedParts(
  tokens: Token[],
  lines: string[],
  { contains, anyText = [], ignoreCase }: TextOptions,
): Token[][] {
  const folded = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  const gaps = lines.map((line) =>
    [anyText].flat().flatMap((text) => rangesOf(folded(text.trim()), folded(line))),
  );
  const parts: Token[][] = [[]];
  let previous: Token | undefined;
  for (const token of tokens) {
    const isFree = gaps[token.line].some(([start, end]) => start <= token.column && token.column < end);
    if (isFree || (contains && token.line !== previous?.line)) parts.push([]);
    if (!isFree) parts.at(-1)!.push(token);
    previous = token;
  }
  if (contains) parts.push([]);
  // The text that stands in a gap may end its line, or not.
  const isSpace = ({ text }: Token): boolean => text === LINE_END || text === " ";
  return parts.map((part, index) => {
    const start = index === 0 ? 0 : part.findIndex((token) => !isSpace(token));
    const end = index === parts.length - 1 ? part.length : part.findLastIndex((token) => !isSpace(token)) + 1;
    return start < 0 ? [] : part.slice(start, end);
  });
}

/** In code points, as a token's column is. */
function rangesOf(text: string, line: string): [start: number, end: number][] {
  const [length, ranges] = [[...text].length, [] as [number, number][]];
  let start = 0;
  for (const before of line.split(text).slice(0, -1)) {
    start += [...before].length;
    ranges.push([start, (start += length)]);
  }
  return ranges;
}

export function regexOf(expected: string, { ignoreCase }: TextOptions): RegExp {
  // A match may begin anywhere, so a first `.*` adds nothing but time, which grows steeply with a line's length.
  const source = linesOf(expected)
    .map((line) => line.replace(/(?<!\\) +$/, ""))
    .join("\n")
    .replace(/^\.\*(?!\?)/, "");
  return new RegExp(source, ignoreCase ? "im" : "m");
}

function differenceFromRegex(
  expected: string,
  lines: string[],
  options: TextOptions,
): TextDifference | undefined {
  const regex = regexOf(expected, options);
  if (regex.test(lines.map((line) => `${line.trimEnd()}\n`).join(""))) return undefined;
  return {
    marks: {},
    description: `what it prints should match the pattern ${quote(cut(linesOf(expected).join("\n"), 200))}, but does not.`,
  };
}
