import { fail } from "plumbline";
import { check } from "./check";
import {
  ALIVE,
  drawn,
  expectGrid,
  type Grid,
  isOnEdge,
  isSame,
  nameOf,
  placesIn,
  type Size,
  sizeOf,
  stateAt,
  valueAt,
} from "./grids";

const SIZES: Size[] = [
  [3, 3],
  [4, 3],
  [3, 4],
  [5, 5],
  [8, 5],
  [5, 8],
  [40, 3],
  [3, 40],
];

check(
  "scatter-grid",
  "scatter returns a grid of that size, of 0s and 1s, with dead edges",
  { points: 4 },
  async ({ batch }) => {
    // Several of each, because an edge that is left to chance may well be dead in one.
    const sizes = SIZES.flatMap((size) => repeat(6, size));
    const grids = await batch.scatter(sizes);
    sizes.forEach((size, index) => expectGrid(callOf(size), grids[index], size));
    sizes.forEach((size, index) => expectDeadEdges(grids[index], size));
  },
);

const WIDE: Size = [7, 5];
const TALL: Size = [5, 7];
const LARGE: Size = [52, 34];
const TOLERANCE = 0.03;

// How often a correct program fails:
//   one of the 30 inner cells of WIDE and TALL is the same in 48 calls:   30 × 2 × 2^-48 < 3e-13
//   a share of n fair, independent tosses is over 0.03 from a half:       2 exp(-2n × 0.03²), by Hoeffding
// Ten LARGE grids have 16,000 inner cells, and at least 14,400 pairs of each of three kinds. The pairs of one
// kind form chains without a loop, so whether each pair agrees is such a toss too: 4 × 2 exp(-25.9) < 5e-11.
// A grid that never changes is a case of the first line. So a correct program fails less than once in 1e10.
check(
  "scatter-random",
  "scatter makes each inner cell alive or dead at random, with even odds",
  { points: 4 },
  async ({ batch }) => {
    const draw = async (calls: number, size: Size): Promise<Grid[]> => {
      const grids = await batch.scatter(repeat(calls, size));
      // Columns and rows the wrong way round are the other check's question.
      const due: Size = grids[0].length === size[1] ? [size[1], size[0]] : size;
      for (const grid of grids) expectGrid(callOf(size), grid, due);
      return grids;
    };
    const [wide, tall, large] = await Promise.all([draw(48, WIDE), draw(48, TALL), draw(10, LARGE)]);

    expectVariety(wide, WIDE);
    expectVariety(tall, TALL);
    expectEvenOdds(large);
    expectIndependence(large, "the one to its right", [0, 1, 0]);
    expectIndependence(large, "the one below it", [0, 0, 1]);
    expectIndependence(large, "it was in the call before", [1, 0, 0]);
  },
);

function expectDeadEdges(grid: Grid, size: Size): void {
  const place = placesIn(size).find((each) => valueAt(grid, each) === ALIVE && isOnEdge(each, size));
  if (!place) return;
  fail(
    `${callOf(size)}: ${nameOf(place)} is on the edge, so it should be dead, but is alive.`,
    drawn("actual", grid, place),
  );
}

function expectVariety(grids: Grid[], asked: Size): void {
  const [first] = grids;
  const size = sizeOf(first);
  if (grids.every((grid) => isSame(grid, first)))
    fail(
      `${inCalls(grids, asked)} the grid was always the same. Each call should pick anew.`,
      drawn("every time", first),
    );
  const stuck = placesIn(size).find(
    (place) =>
      !isOnEdge(place, size) && grids.every((grid) => valueAt(grid, place) === valueAt(first, place)),
  );
  if (!stuck) return;
  fail(
    `${inCalls(grids, asked)} ${nameOf(stuck)} was always ${stateAt(first, stuck)}. Do your loops reach every inner cell?`,
    ...grids.slice(0, 3).map((grid, index) => drawn(`call ${index + 1}`, grid, stuck)),
  );
}

function expectEvenOdds(grids: Grid[]): void {
  const share = shareOf(grids, [0, 0, 0], (cell) => cell === ALIVE);
  if (Math.abs(share - 0.5) > TOLERANCE)
    fail(
      `${inCalls(grids, LARGE)} ${percent(share)} of the inner cells were alive. With even odds it is about 50%.`,
    );
}

function expectIndependence(grids: Grid[], other: string, offset: Offset): void {
  const share = shareOf(grids, offset, (cell, otherCell) => cell === otherCell);
  if (Math.abs(share - 0.5) <= TOLERANCE) return;
  fail(
    `${inCalls(grids, LARGE)} an inner cell was the same as ${other} ${percent(share)} of the time. ` +
      "By chance it is about 50%. Pick a new random number for each cell.",
    drawn(
      "the top left of one",
      grids[0].slice(0, 20).map((column) => column.slice(0, 8)),
    ),
  );
}

type Offset = [calls: number, columns: number, rows: number];

/** Of all pairs of inner cells that are this far apart, the share for which `holds` does. */
function shareOf(
  grids: Grid[],
  [calls, right, down]: Offset,
  holds: (cell: number, other: number) => boolean,
): number {
  const [columns, rows] = sizeOf(grids[0]);
  let [pairs, found] = [0, 0];
  for (let call = 0; call + calls < grids.length; call++) {
    for (let column = 1; column + right < columns - 1; column++) {
      const [cells, others] = [grids[call][column], grids[call + calls][column + right]];
      for (let row = 1; row + down < rows - 1; row++) {
        pairs++;
        if (holds(cells[row], others[row + down])) found++;
      }
    }
  }
  return found / pairs;
}

function repeat(times: number, size: Size): Size[] {
  return new Array<Size>(times).fill(size);
}

function callOf(size: Size): string {
  return `scatter(${size.join(", ")})`;
}

function inCalls(grids: Grid[], size: Size): string {
  return `In ${grids.length} calls of ${callOf(size)},`;
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
