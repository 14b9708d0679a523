import { stripVTControlCharacters } from "node:util";
import { count, splitLines } from "../common/words";
import type { Figure } from "../results/results";
import { show } from "../types/show";

export interface TextDifference {
  marks: Partial<Record<"expected" | "actual", Figure["mark"]>>;
  description: string;
}

/** Text as a terminal shows it: without colours or cursor movements, and with one kind of line end. */
export function asSeen(printed: string): string {
  // Node does not know "reset the terminal", a common way to clear the screen.
  const plain = printed.includes("\u001b")
    ? stripVTControlCharacters(printed.replaceAll("\u001bc", ""))
    : printed;
  return plain.includes("\r") ? splitLines(plain).join("\n") : plain;
}

export function linesOf(printed: string): string[] {
  const lines = asSeen(printed).split("\n");
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Compares every character, but ignores a missing final newline and blank lines at the end. */
export function findExactDifference(
  expected: string[],
  actual: string[],
  verb: string,
): TextDifference | undefined {
  const marksAt = (line: number, column: number): TextDifference["marks"] => ({
    expected: { line, column },
    actual: { line, column },
  });
  const line = expected.findIndex((text, index) => text !== actual[index]);
  if (line >= 0 && line < actual.length) {
    const column = commonPrefixLength(expected[line], actual[line]);
    const [expectedName, actualName] = [expected, actual].map((lines) =>
      describeCharacter([...lines[line]][column]),
    );
    const place = `line ${line + 1}, character ${column + 1}`;
    return {
      marks: marksAt(line, column),
      description: `at ${place} it should ${verb} ${expectedName}, but ${verb}s ${actualName}.`,
    };
  }
  if (line < 0 && actual.slice(expected.length).every((text) => text.trim() === "")) return undefined;
  return {
    marks: marksAt(Math.min(expected.length, actual.length), 0),
    description: `it should ${verb} ${count(expected.length, "line")}, but ${verb}s ${actual.length || "nothing"}.`,
  };
}

/** In code points. */
export function commonPrefixLength(first: string, second: string): number {
  const [firstCharacters, secondCharacters] = [[...first], [...second]];
  const index = firstCharacters.findIndex((character, at) => character !== secondCharacters[at]);
  return index < 0 ? firstCharacters.length : index;
}

function describeCharacter(character: string | undefined): string {
  if (character === undefined) return "the end of the line";
  if (character === " ") return "a space";
  if (/[!-~]/.test(character)) return show(character);
  const hex = character.codePointAt(0)!.toString(16).toUpperCase();
  return `${show(character)} (U+${hex.padStart(4, "0")})`;
}
