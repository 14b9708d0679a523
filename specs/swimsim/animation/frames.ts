// Finds the frames in what main printed. Lines that are not part of a tank are ignored.

import { type Detail, fail } from "plumbline";
import { hint } from "../hints";
import { FOR_FRAMES } from "./helpers";
import { HEIGHT, KINDS, WATER, WIDTH } from "./kinds";

const CHARACTERS = [...new Set(WATER + KINDS.map(({ look }) => look).join(""))].join("");
const ROW = `[${CHARACTERS}]{${WIDTH}}`;
const WHOLE_ROW = new RegExp(`^${ROW}$`);
const ENDS_IN_ROW = new RegExp(`${ROW}$`);
const STARTS_WITH_ROW = new RegExp(`^${ROW}`);
const FOREIGN = new RegExp(`[^${CHARACTERS}]`);

/** The number of pauses in an opening banner, such as a countdown. Undefined if no animation follows. */
export function bannerPausesIn(printed: string[]): number | undefined {
  const hasTank = (text = ""): boolean => tanksIn(text.split("\n")).length > 0;
  const first = printed.findIndex((text, index) => index > 0 && hasTank(text) && hasTank(printed[index + 1]));
  return first < 0 ? undefined : first - 1;
}

/** One frame for each stretch between two pauses. What comes before the loop's first pause is not judged. */
export function framesOf(printed: string[], bannerPauses: number): string[][] {
  return printed.slice(1 + bannerPauses).map((text) => {
    const lines = text.split("\n");
    const tanks = tanksIn(lines);
    return tanks.length === 1 && tanks[0].length === HEIGHT ? tanks[0] : explainNoFrame(lines, tanks);
  });
}

/** Finds runs of complete rows. A single row, such as a line under a title, is not a tank. */
function tanksIn(lines: string[]): string[][] {
  const tanks: string[][] = [];
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (end < lines.length && WHOLE_ROW.test(lines[end])) end++;
    const rows = lines.slice(start, end);
    if (rows.length > 1)
      tanks.push(rows.length < HEIGHT ? withSharedLines(rows, lines[start - 1], lines[end]) : rows);
    start = end;
  }
  return tanks;
}

/** A debug print with no newline of its own shares a line with the first row, or the last. */
function withSharedLines(rows: string[], above = "", below = ""): string[] {
  const top = FOREIGN.test(above) ? (ENDS_IN_ROW.exec(above) ?? []) : [];
  const bottom =
    FOREIGN.test(below) && top.length + rows.length < HEIGHT ? (STARTS_WITH_ROW.exec(below) ?? []) : [];
  return [...top, ...rows, ...bottom];
}

function looksLikeWater(line: string): boolean {
  return line.split(WATER).length > 4;
}

function explainNoFrame(lines: string[], tanks: string[][]): never {
  const rows = lines.filter(looksLikeWater);
  const rule = `Between two calls of Utility.pause, main should print one frame: ${HEIGHT} lines of ${WIDTH} characters from ${CHARACTERS}.`;
  const figure = { label: "printed between two pauses", lines: rows };
  if (rows.length === 0) {
    const printed = lines.filter((line) => line.trim() !== "");
    if (printed.length === 0) failOnFrame(`${rule} It printed nothing there.`, hint("pause-out-of-step"));
    // Java's cells are "\0" until something fills them.
    const hasRows = printed.some(({ length }) => length === WIDTH);
    const mistake = printed.some((each) => each.includes("\0"))
      ? "never-filled"
      : hasRows
        ? "wrong-character"
        : undefined;
    failOnFrame(
      `${rule} What it printed has no water (${WATER}) in it.`,
      { ...figure, lines: printed },
      hint(mistake),
    );
  }

  const line = rows.findIndex((row) => !WHOLE_ROW.test(row));
  if (line < 0) {
    const mistake =
      rows.length % HEIGHT === 0 && rows.length !== WIDTH ? "pause-out-of-step" : "tank-of-wrong-size";
    // A decorative line above or below the tank looks like an extra row.
    const mayHaveBorder =
      rows.length > HEIGHT &&
      rows.length <= HEIGHT + 2 &&
      [rows[0], rows.at(-1)].includes(WATER.repeat(WIDTH));
    if (rows.length !== HEIGHT)
      failOnFrame(
        `${rule} It printed ${rows.length} such lines.`,
        figure,
        mayHaveBorder ? undefined : hint(mistake),
      );
    failOnFrame(`${rule} It printed other lines between the rows.`, {
      ...figure,
      lines: tanks.length > 0 ? lines : lines.slice(0, 3 * HEIGHT),
    });
  }
  const column = rows[line].search(FOREIGN);
  if (column < 0)
    failOnFrame(
      `${rule} A line has ${rows[line].length} characters.`,
      {
        ...figure,
        mark: { line, column: Math.min(rows[line].length, WIDTH) },
      },
      hint(rows.every(({ length }) => length === rows[0].length) ? "tank-of-wrong-size" : undefined),
    );
  const [character] = rows[line].slice(column);
  failOnFrame(
    `${rule} A line has ${character === " " ? "a space" : `"${character}"`} in it.`,
    {
      ...figure,
      mark: { line, column },
    },
    hint(
      rows.length === HEIGHT && rows.every(({ length }) => length === WIDTH) && character !== "\0"
        ? "wrong-character"
        : undefined,
    ),
  );
}

function failOnFrame(message: string, ...details: Detail[]): never {
  fail(message, ...details, FOR_FRAMES);
}
