// Judges whether the objects of one kind start at random, from their starting cells in each run.

import { fail, type HelperTestsFor } from "plumbline";
import type assignment from "../assignment.json";
import { hint } from "../hints";
import { forLooks } from "./helpers";
import { type Cell, HEIGHT, type Kind, WIDTH } from "./kinds";

const AXES = [
  ["x", "column"],
  ["y", "row"],
] as const;

/** Four random cells repeat a given formation in under 3 of a million runs. */
const RUNS_TO_PROVE_FORMATION = 4;

export function expectRandom(kind: Kind, runs: Cell[][]): void {
  const blame = (where: string): never =>
    fail(
      `In ${runs.length} runs of main, the ${kind.name} always started ${where}. Everything should start at a random position of its own.`,
      hint("fixed-starts"),
      forStarts(kind, runs.length),
    );

  for (const [axis, line] of AXES) {
    const lines = runs.map((cells) => [...new Set(cells.map((cell) => cell[axis]))].sort());
    if (new Set(lines.map(String)).size === 1) blame(`in the same ${line}${kind.count > 1 ? "s" : ""}`);
    if (kind.count > 1 && lines.every((each) => each.length === 1)) blame(`together in one ${line}`);
  }

  // Twelve runs give about 45 starts for fish or food. The chance that they stay within ten columns or four rows is
  // under 1e-11. The chance that twelve hooks stay within four cells is under 1e-13.
  const all = runs.flat();
  const distinct = (key: (cell: Cell) => number): number => new Set(all.map(key)).size;
  const isCramped =
    kind.count > 1
      ? distinct(({ x }) => x) <= 10 || distinct(({ y }) => y) <= 4
      : distinct(({ x, y }) => y * WIDTH + x) <= 4;

  const [first, ...others] = runs.filter((cells) => cells.length === kind.count);
  if (
    kind.count > 1 &&
    others.length + 1 >= RUNS_TO_PROVE_FORMATION &&
    others.every((cells) => formationOf(cells) === formationOf(first))
  )
    blame("at the same distances from each other");
  if (isCramped) blame("in one small part of the tank");
}

/** generateRandomPositions is to blame if the starts that it gives would fail too. */
function forStarts(kind: Kind, runs: number): HelperTestsFor<typeof assignment> {
  return {
    helpers: {
      ...forLooks(kind).helpers,
      async generateRandomPositions({ batch }) {
        const draws = await batch.generateRandomPositions(Array(runs).fill([kind.count, WIDTH, HEIGHT]));
        expectRandom(
          kind,
          draws.map((positions) => positions.map(([x, y]) => ({ x, y }))),
        );
      },
    },
  };
}

/** The offsets between the cells, which stay the same wherever the group is put. */
function formationOf(cells: Cell[]): string {
  const offset = (from: Cell, to: Cell): string =>
    `${(to.x - from.x + WIDTH) % WIDTH},${(to.y - from.y + HEIGHT) % HEIGHT}`;
  return String(cells.flatMap((from) => cells.map((to) => offset(from, to))).sort());
}
