import { findExactDifference, linesOf, type TextDifference } from "./text";
import { findWordDifference } from "./words";

/** What must agree in two texts: every character, the words of each line, or just the words. */
export type Spacing = "exact" | "lines" | "words";

export interface TextOptions {
  spacing?: Spacing;
  /** The absolute tolerance for numbers, unless the spacing is "exact". */
  tolerance?: number;
}

/** The first difference between two texts, or undefined if they agree. `verb` is used in its description. */
export function findTextDifference(
  expected: string,
  actual: string,
  { spacing = "exact", tolerance }: TextOptions,
  verb: "print" | "write" = "print",
): TextDifference | undefined {
  if (expected === actual) return undefined;
  const [expectedLines, actualLines] = [linesOf(expected), linesOf(actual)];
  if (spacing === "exact") return findExactDifference(expectedLines, actualLines, verb);
  return findWordDifference(expectedLines, actualLines, { keepsLines: spacing === "lines", tolerance, verb });
}
