import { fail } from "plumbline";
import { check } from "./check";
import { drawn, framed, type Grid, placesIn, turnsOf } from "./grids";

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

check(
  "neighbours",
  "countNeighbors counts the living among the eight cells around a cell",
  { points: 5 },
  async ({ batch }) => {
    const answers = await batch.countNeighbors(CASES.map(({ args }) => args));
    CASES.forEach(({ args: [cell, column, row], expected }, index) => {
      if (answers[index] === expected) return;
      fail(
        `countNeighbors(cell, ${column}, ${row}) should return ${expected}, but returns ${answers[index]}. ` +
          "The neighbours of cell[column][row] are the eight cells that touch it, diagonals included. " +
          "It is not its own neighbour.",
        drawn("given", cell, [column, row]),
      );
    });
  },
);
