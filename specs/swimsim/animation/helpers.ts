// What main needs from each method. A method that is wrong only for other tanks or longer steps is not why main fails.

import type { HelperTestsFor } from "plumbline";
import type assignment from "../assignment.json";
import { type Tank, tankOf } from "../tanks";
import { HEIGHT, type Kind, KINDS, WATER, WIDTH } from "./kinds";

type Tests = HelperTestsFor<typeof assignment>;
type Move = [positions: number[][], dx: number, dy: number, width: number, height: number];

const tankWith = (pattern: string): Tank => tankOf({ width: WIDTH, height: HEIGHT }, pattern);
const textOf = (tank: Tank): string => tank.map((row) => row.join("")).join("\n");
const WEEDS = `${WATER}${WATER}.`;

const fillTank: Tests["helpers"]["fillTank"] = {
  edgeCases: [[tankWith("*"), WATER]],
  rule({ argsAfter: [tank], sharesRows }) {
    expect(sharesRows).toBe(false);
    expect(textOf(tank)).toBe(textOf(tankWith(WATER)));
  },
};

const renderTank: Tests["helpers"]["renderTank"] = {
  compares: "printed",
  edgeCases: [[tankWith("~~*~J~><(('>~")]],
  rule({ args: [tank], printed }) {
    expect(`\n${printed}\n`).toContain(`\n${textOf(tank)}\n`);
  },
};

/** Frames look right even if every object is a few columns off, so long as it is whole and nothing else changes. */
function placing({ look }: Kind, columns: number[]): Tests["helpers"]["placeObjectInTank"] {
  return {
    edgeCases: columns.flatMap((column) =>
      [0, 3, HEIGHT - 1].map((row): [string, Tank, number, number] => [look, tankWith(WEEDS), column, row]),
    ),
    rule({ args: [, before, column, row], argsAfter: [, after] }) {
      const otherRows = (tank: Tank): string => textOf(tank.toSpliced(row, 1));
      expect(otherRows(after)).toBe(otherRows(before));
      // The handout leaves a choice at the left edge.
      if (column < look.length - 1) return;
      const start = after[row].join("").indexOf(look);
      expect(start).toBeGreaterThanOrEqual(0);
      expect(after[row].join("")).toBe(before[row].toSpliced(start, look.length, ...look).join(""));
    },
  };
}

function moving({ dx, dy, count }: Kind, starts: number[][]): Tests["helpers"]["moveAllObjects"] {
  const lists = starts.map((start) => Array.from({ length: count }, () => [...start]));
  return {
    edgeCases: lists.map((positions) => [positions, dx, dy, WIDTH, HEIGHT]),
    rule({ args: [before], argsAfter: [after] }) {
      expect(after).toEqual(before.map(([x, y]) => [(x + dx + WIDTH) % WIDTH, (y + dy + HEIGHT) % HEIGHT]));
    },
  };
}

const INNER_CELLS = [
  [1, 1],
  [20, 4],
  [WIDTH - 2, HEIGHT - 2],
];
const EDGE_CELLS = [0, 9, WIDTH - 1].flatMap((x) => [0, 3, HEIGHT - 1].map((y) => [x, y]));
const MIDDLE_COLUMNS = [8, 15, 24];

export const FOR_FRAMES: Tests = { helpers: { fillTank, renderTank } };

/** A position outside the tank makes the next method throw. */
export const FOR_CRASHES: Tests = {
  helpers: {
    async generateRandomPositions({ batch }) {
      expectInside((await batch.generateRandomPositions(Array(100).fill([6, WIDTH, HEIGHT]))).flat());
    },
    moveAllObjects: {
      edgeCases: KINDS.flatMap(({ dx, dy }) =>
        EDGE_CELLS.map((cell): Move => [[cell], dx, dy, WIDTH, HEIGHT]),
      ),
      rule: ({ argsAfter: [positions] }) => expectInside(positions),
    },
  },
};

function expectInside(positions: number[][]): void {
  expect(positions.filter(([x, y]) => !(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT))).toEqual([]);
}

export function forLooks(kind: Kind): Tests {
  return { helpers: { ...FOR_FRAMES.helpers, placeObjectInTank: placing(kind, MIDDLE_COLUMNS) } };
}

export function forCount(kind: Kind): Tests {
  return {
    helpers: {
      // Frames and shapes have already passed, so it only matters that each object is drawn and erases no other.
      placeObjectInTank: {
        ...placing(kind, MIDDLE_COLUMNS),
        rule({ args: [, before], argsAfter: [, after] }) {
          const cells = before.flat();
          expect(after.flat().filter((cell, index) => cell !== cells[index])).toHaveLength(kind.look.length);
        },
      },
      async generateRandomPositions({ batch }) {
        const draws = await batch.generateRandomPositions(Array(12).fill([kind.count, WIDTH, HEIGHT]));
        expect(draws.map(({ length }) => length)).toEqual(draws.map(() => kind.count));
        expect(Math.max(...draws.map((positions) => new Set(positions.map(String)).size))).toBe(kind.count);
      },
    },
  };
}

export function forSteps(kind: Kind): Tests {
  return { helpers: { ...forLooks(kind).helpers, moveAllObjects: moving(kind, INNER_CELLS) } };
}

export function forEdges(kind: Kind): Tests {
  return {
    helpers: {
      ...FOR_FRAMES.helpers,
      placeObjectInTank: placing(kind, [...MIDDLE_COLUMNS, 0, WIDTH - 1]),
      moveAllObjects: moving(kind, [...INNER_CELLS, ...EDGE_CELLS]),
    },
  };
}
