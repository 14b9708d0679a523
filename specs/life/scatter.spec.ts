import { type Detail, fail } from "plumbline";
import { check } from "./check";
import {
  ALIVE,
  drawn,
  type Grid,
  isOnEdge,
  isSame,
  MAX_LENGTH,
  nameOf,
  type Place,
  placesIn,
  type Size,
  sizeOf,
  stateAt,
  valueAt,
} from "./grids";
import { hintOn, type Misconception } from "./hints";
import { expectGrids, type ReturnedGrid } from "./shape";

const SIZES: Size[] = [
  [3, 3],
  [4, 3],
  [3, 4],
  [5, 5],
  [8, 5],
  [5, 8],
  [MAX_LENGTH, 3],
  [3, MAX_LENGTH],
];

check(
  "scatter-grid",
  "scatter returns a grid of that size, of 0s and 1s, with dead edges",
  { points: 4 },
  async ({ batch }) => {
    // Several grids of each size, because a random edge could be all dead in one of them by chance.
    const sizes = SIZES.flatMap((size) => repeat(6, size));
    const grids = await batch.scatter(sizes);
    expectGrids(
      sizes.map((size, index) => returnedBy(size, grids[index])),
      "random-range-too-wide",
    );
    sizes.forEach((size, index) => expectDeadEdges(grids[index], size, grids));
  },
);

const WIDE: Size = [7, 5];
const TALL: Size = [5, 7];
const LARGE: Size = [52, 34];
const TOLERANCE = 0.03;

const RIGHT: Offset = [0, 1, 0];
const BELOW: Offset = [0, 0, 1];
const NEXT_CALL: Offset = [1, 0, 0];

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
      // Swapped columns and rows are reported by the other check.
      const expectedSize: Size = grids[0].length === size[1] ? [size[1], size[0]] : size;
      expectGrids(
        grids.map((grid) => returnedBy(size, grid, expectedSize)),
        "random-range-too-wide",
      );
      return grids;
    };
    const [wide, tall, large] = await Promise.all([draw(48, WIDE), draw(48, TALL), draw(10, LARGE)]);

    expectVariety(wide, WIDE, large);
    expectVariety(tall, TALL, large);
    expectEvenOdds(large);
    expectIndependence(large, "the one to its right", RIGHT);
    expectIndependence(large, "the one below it", BELOW);
    expectIndependence(large, "it was in the call before", NEXT_CALL);
  },
);

function expectDeadEdges(grid: Grid, size: Size, grids: Grid[]): void {
  const place = placesIn(size).find((each) => valueAt(grid, each) === ALIVE && isOnEdge(each, size));
  if (!place) return;
  const isLeftToChance = grids.some(hasDeadEdgeCell);
  fail(
    `${callOf(size)}: ${nameOf(place)} is on the edge, so it should be dead, but is alive.`,
    hintOn(isLeftToChance ? "scatters-on-edges" : undefined),
    scatterOf(size),
    drawn("actual", grid, place),
  );
}

function expectVariety(grids: Grid[], asked: Size, large: Grid[]): void {
  const [first] = grids;
  if (grids.every((grid) => isSame(grid, first)))
    fail(
      `${inCalls(grids, asked)} the grid was always the same.`,
      hintOn(isUniform(first) ? "scatters-one-value" : "scatters-alike-each-call"),
      scatterOf(asked),
      drawn("every time", first),
    );
  const stuck = innerPlacesOf(first).find((place) =>
    grids.every((grid) => valueAt(grid, place) === valueAt(first, place)),
  );
  if (!stuck) return;
  fail(
    `${inCalls(grids, asked)} ${nameOf(stuck)} was always ${stateAt(first, stuck)}.`,
    // If almost all cells are alive, or dead, then one that never changes may be a coincidence.
    hintOn(hasFairCell(grids) ? "scatter-misses-cells" : causeOfBias(large)),
    scatterOf(asked),
    ...grids.slice(0, 3).map((grid, index) => drawn(`call ${index + 1}`, grid, stuck)),
  );
}

function expectEvenOdds(grids: Grid[]): void {
  const share = shareOf(grids, [0, 0, 0], (cell) => cell === ALIVE);
  if (Math.abs(share - 0.5) > TOLERANCE)
    fail(
      `${inCalls(grids, LARGE)} ${percent(share)} of the inner cells were alive. With even odds it is about 50%.`,
      hintOn(causeOfBias(grids)),
      scatterOf(LARGE),
    );
}

function expectIndependence(grids: Grid[], other: string, offset: Offset): void {
  const share = shareOf(grids, offset, (cell, otherCell) => cell === otherCell);
  if (Math.abs(share - 0.5) <= TOLERANCE) return;
  fail(
    `${inCalls(grids, LARGE)} an inner cell was the same as ${other} ${percent(share)} of the time. ` +
      "By chance it is about 50%.",
    hintOn(causeOfBias(grids)),
    scatterOf(LARGE),
    drawn(
      "the top left of one",
      grids[0].slice(0, 20).map((column) => column.slice(0, 8)),
    ),
  );
}

/** Correlated cells also skew the share that is alive, so the first failure does not identify the cause. */
function causeOfBias(grids: Grid[]): Misconception | undefined {
  const alive = shareOf(grids, [0, 0, 0], (cell) => cell === ALIVE);
  if (alive === 0 || alive === 1) return undefined;
  const byChance = alive ** 2 + (1 - alive) ** 2;
  const agreements = [RIGHT, BELOW, NEXT_CALL].map((offset) =>
    shareOf(grids, offset, (cell, other) => cell === other),
  );
  const isIndependent = agreements.every((share) => Math.abs(share - byChance) <= TOLERANCE);
  if (isIndependent) return Math.abs(alive - 0.5) > TOLERANCE ? "uneven-odds" : undefined;
  return agreements[0] === 1 || agreements[1] === 1 ? "one-toss-for-many-cells" : undefined;
}

function innerPlacesOf(grid: Grid): Place[] {
  const size = sizeOf(grid);
  return placesIn(size).filter((place) => !isOnEdge(place, size));
}

function hasDeadEdgeCell(grid: Grid): boolean {
  const size = sizeOf(grid);
  return placesIn(size).some((place) => isOnEdge(place, size) && valueAt(grid, place) !== ALIVE);
}

function isUniform(grid: Grid): boolean {
  return new Set(innerPlacesOf(grid).map((place) => valueAt(grid, place))).size === 1;
}

/** Whether some inner cell is alive in about half of these grids. */
function hasFairCell(grids: Grid[]): boolean {
  return innerPlacesOf(grids[0]).some((place) => {
    const alive = grids.filter((grid) => valueAt(grid, place) === ALIVE).length;
    return Math.abs(alive / grids.length - 0.5) < 0.2;
  });
}

type Offset = [calls: number, columns: number, rows: number];

/** The fraction of the pairs of inner cells at this offset for which `holds` is true. */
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

function returnedBy(asked: Size, grid: Grid, expectedSize = asked): ReturnedGrid {
  return { grid, expectedSize, call: callOf(asked), shown: () => [scatterOf(asked)] };
}

function scatterOf(size: Size): Detail {
  return { calls: [["scatter", ...size]] };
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
