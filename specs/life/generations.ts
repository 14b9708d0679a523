// What the checks of nextGeneration share.

import { type Arbitrary, type Detail, fail, fc, type Figure, type Hint } from "plumbline";
import type { Batch } from "./diagnose";
import {
  ALIVE,
  drawn,
  findDifference,
  framed,
  type Grid,
  isSame,
  nameOf,
  type Place,
  sizeOf,
  stateAt,
} from "./grids";
import { withNoise } from "./noise";
import { GLIDER } from "./patterns";
import { expectGrids, type ReturnedGrid } from "./shape";

/** A grid, and what it should become. */
export interface Step {
  given: Grid;
  expected: Grid;
}

export interface Outcome extends Step {
  actual: Grid;
}

interface Tools {
  batch: Batch;
  sample: <Value>(arbitrary: Arbitrary<Value>, count: number) => Value[];
}

const CALL = "nextGeneration(cell)";

/** Some of its cells die, some survive and some are born. */
export const LIVELY = framed(GLIDER, 2);

export const noiseBits = fc.integer({ min: 1, max: 2 ** 10 - 1 });
export const livelyGrids = noiseBits.map((noise) => withNoise(GLIDER, noise));

/** Runs all the steps in one batch, and passes the results to `judge`. */
export async function judgeSteps<S extends Step>(
  { batch, sample }: Tools,
  steps: S[],
  judge: (outcomes: (S & Outcome)[]) => void,
): Promise<void> {
  const grids = [...steps.map(({ given }) => given), LIVELY, ...sample(livelyGrids, 1)];
  const results = await batch.nextGeneration(grids.map((grid) => [grid]));
  expectGrids(grids.map((given, index) => returnedFor(given, results[index])));
  judge(steps.map((step, index) => ({ ...step, actual: results[index] })));
  for (let index = steps.length; index < grids.length; index++) {
    const [given, actual] = [grids[index], results[index]];
    const problem = findTrivialResult(given, actual);
    if (problem) fail(`${CALL}: ${problem}`, callOn(given), drawn("given", given), drawn("actual", actual));
  }
}

export function callOn(given: Grid): Detail {
  return { calls: [["nextGeneration", given]] };
}

export function returnedFor(given: Grid, grid: Grid): ReturnedGrid {
  return {
    grid,
    expectedSize: sizeOf(given),
    call: CALL,
    shown: () => [callOn(given), drawn("given", given)],
  };
}

/** Judges only these places, so that a mistake elsewhere fails only the check that is about it. */
export function expectCells(outcome: Outcome, places: Place[], why: string, hint?: Hint): void {
  const place = findDifference(outcome.expected, outcome.actual, places);
  if (!place) return;
  fail(
    `${CALL}: ${wrongCell(outcome, place)} ${why}`,
    hint,
    callOn(outcome.given),
    drawn("given", outcome.given, place),
    ...sideBySide(outcome, place),
  );
}

export function wrongCell({ expected, actual }: Outcome, place: Place): string {
  return `${nameOf(place)} should be ${stateAt(expected, place)}, but is ${stateAt(actual, place)}.`;
}

export function sideBySide({ expected, actual }: Outcome, mark: Place): Figure[] {
  return [drawn("expected", expected, mark), drawn("actual", actual, mark)];
}

/** An empty grid, or a copy of the given one, would otherwise pass half of the checks with no rule at all. */
export function findTrivialResult(lively: Grid, afterLively: Grid): string | undefined {
  const isEmpty = !afterLively.some((column) => column.includes(ALIVE));
  if (!isEmpty && !isSame(afterLively, lively)) return undefined;
  return (
    `${isEmpty ? "every cell died" : "no cell changed"}. Here some cells should die, and some should ` +
    "live. This check counts only once the function does both."
  );
}
