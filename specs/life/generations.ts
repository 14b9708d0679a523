// What the checks of nextGeneration share.

import { fail, type Figure } from "plumbline";
import {
  ALIVE,
  drawn,
  expectGrid,
  findDifference,
  framed,
  type Grid,
  isSame,
  nameOf,
  type Place,
  sizeOf,
  stateAt,
} from "./grids";
import { GLIDER } from "./patterns";

/** A grid, and what it should become. */
export interface Step {
  given: Grid;
  expected: Grid;
}

export interface Outcome extends Step {
  actual: Grid;
}

interface Batch {
  nextGeneration(argumentLists: [Grid][]): Promise<Grid[]>;
}

const CALL = "nextGeneration(cell)";

/** Some of its cells die, some survive and some are born. */
export const LIVELY = framed(GLIDER, 2);

/** Has the student's code take all the steps in one batch, and gives what it made of them to `judge`. */
export async function judgeSteps<S extends Step>(
  batch: Batch,
  steps: S[],
  judge: (outcomes: (S & Outcome)[]) => void,
): Promise<void> {
  const grids = [...steps.map(({ given }) => given), LIVELY];
  const results = await batch.nextGeneration(grids.map((grid) => [grid]));
  grids.forEach((given, index) => expectSameSize(given, results[index]));
  judge(steps.map((step, index) => ({ ...step, actual: results[index] })));
  expectSomeRules(results[steps.length]);
}

export function expectSameSize(given: Grid, actual: Grid): void {
  expectGrid(CALL, actual, sizeOf(given), given);
}

/** Judges only these places, so that a mistake elsewhere is left to the check that asks about it. */
export function expectCells(outcome: Outcome, places: Place[], why: string): void {
  const place = findDifference(outcome.expected, outcome.actual, places);
  if (place) fail(`${CALL}: ${wrongCell(outcome, place)} ${why}`, ...sideBySide(outcome, place));
}

export function wrongCell({ expected, actual }: Outcome, place: Place): string {
  return `${nameOf(place)} should be ${stateAt(expected, place)}, but is ${stateAt(actual, place)}.`;
}

export function sideBySide({ given, expected, actual }: Outcome, mark: Place): Figure[] {
  return [drawn("given", given, mark), drawn("expected", expected, mark), drawn("actual", actual, mark)];
}

/** An empty grid, or a copy of the given one, would otherwise pass half of the checks with no rule at all. */
export function expectSomeRules(afterLively: Grid, prefix = `${CALL}: `): void {
  const isEmpty = !afterLively.some((column) => column.includes(ALIVE));
  if (!isEmpty && !isSame(afterLively, LIVELY)) return;
  fail(
    `${prefix}${isEmpty ? "every cell died" : "no cell changed"}. Here some cells should die, and some should ` +
      "live. This check counts only once the function does both.",
    drawn("given", LIVELY),
    drawn("actual", afterLively),
  );
}
