import { fail } from "plumbline";
import { check } from "./check";
import type { Batch } from "./diagnose";
import { aroundMiddle, MIDDLE, RULES } from "./examples";
import { noiseBits } from "./generations";
import { drawn, framed, type Grid, placesIn, sizeOf, stretched, turnsOf } from "./grids";
import { hintOn, type Misconception } from "./hints";
import { CENTRE, withNoise } from "./noise";
import { BLOCK } from "./patterns";

/** The inner cells of a grid, and how many living neighbours each of them has. A "/" ends a row. */
const COUNTS = {
  "#": "0",
  "#.": "01",
  "#./..": "01/11",
  "#...": "0100",
  "####/####/####": "3553/5885/3553",
  "###./##.#/####": "3432/5773/3442",
  "##./#.#/.##": "232/363/232",
};

const CASES = Object.entries(COUNTS).flatMap(([inner, digits]) => {
  const counts = turnsOf(digits.split("/"));
  return turnsOf(inner.split("/")).flatMap((pattern, turn) =>
    placesIn([pattern[0].length, pattern.length]).map(([x, y]) => ({
      args: [framed(pattern), x + 1, y + 1] as [Grid, number, number],
      expected: Number(counts[turn][y][x]),
    })),
  );
});

/** The last inner cell of a long grid. */
const FAR_OUT = stretched(BLOCK).map((cell) => {
  const [columns, rows] = sizeOf(cell);
  return { args: [cell, columns - 2, rows - 2] as [Grid, number, number], expected: 3 };
});

check(
  "neighbours",
  "countNeighbors counts the living among the eight cells around a cell",
  { points: 5 },
  async ({ batch, sample }) => {
    const seeded = sample(noiseBits, RULES.birth.length).map((noise, index) => {
      const [pattern] = RULES.birth[index];
      return {
        args: [withNoise(pattern, noise), ...CENTRE] as [Grid, number, number],
        expected: aroundMiddle(pattern),
      };
    });
    const cases = [...CASES, ...seeded, ...FAR_OUT];
    const answers = await batch.countNeighbors(cases.map(({ args }) => args));
    const wrong = cases.findIndex(({ expected }, index) => answers[index] !== expected);
    if (wrong < 0) return;
    const { args, expected } = cases[wrong];
    const [cell, column, row] = args;
    const cause = await causeOf(answers, batch).catch(() => undefined);
    fail(
      `countNeighbors(cell, ${column}, ${row}) should return ${expected}, but returns ${answers[wrong]}.`,
      // A total that is kept shows only after other calls.
      cause === "count-keeps-its-total" ? undefined : { calls: [["countNeighbors", ...args]] },
      drawn("given", cell, [column, row]),
      hintOn(cause),
    );
  },
);

async function causeOf(answers: number[], batch: Batch): Promise<Misconception | undefined> {
  if (CASES.every(({ expected }, index) => answers[index] === (answers[index - 1] ?? 0) + expected))
    return "count-keeps-its-total";

  const singles = [...turnsOf(["#..", "...", "..."]), ...turnsOf([".#.", "...", "..."])];
  const [ofAll, ...ofSingles] = await batch.countNeighbors(
    [["###", "###", "###"], ...singles].map((pattern) => [framed(pattern), ...MIDDLE]),
  );
  const seen = (times: number): number => ofSingles.filter((count) => count === times).length;
  if (ofAll === 8 && seen(0) === 1) return "mistypes-a-neighbour";
  return ofAll === 9 && seen(2) === 1 && seen(1) === 7 ? "counts-a-neighbour-twice" : undefined;
}
