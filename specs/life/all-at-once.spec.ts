import { fail, fc } from "plumbline";
import { check } from "./check";
import { SYMMETRIC } from "./examples";
import { findTrivialResult, LIVELY, livelyGrids, type Outcome, sideBySide, wrongCell } from "./generations";
import { drawn, findDifference, framed, type Grid, isSame, placesIn, sizeOf, valueAt } from "./grids";
import { hintOn } from "./hints";

const STEPS = SYMMETRIC.map(([before, after]) => ({ given: framed(before, 2), expected: framed(after, 2) }));

check(
  "all-at-once",
  "nextGeneration updates all cells at once, in a new grid, and leaves the given one as it was",
  {
    points: 4,
    calls: "nextGeneration",
    edgeCases: [...STEPS.map(({ given }): [Grid] => [given]), [LIVELY]],
    given: fc.tuple(livelyGrids),
    draws: 1,
    draw: ([given]) => [drawn("given", given)],
    rule({ args: [given], argsAfter: [afterwards], returned: actual }) {
      expectUntouched(given, afterwards);
      if (!hasSizeOf(given, actual))
        fail("the result should be as large as the given grid.", drawn("actual", actual));
      const step = STEPS.find((each) => isSame(each.given, given));
      if (step) return expectSymmetry({ ...step, actual });
      const problem = findTrivialResult(given, actual);
      if (problem) fail(problem, drawn("actual", actual));
    },
  },
);

function expectUntouched(given: Grid, afterwards: Grid): void {
  if (isSame(given, afterwards)) return;
  const place = hasSizeOf(given, afterwards) ? findDifference(given, afterwards) : undefined;
  fail(
    "it changed the grid that it was given.",
    hintOn("changes-given-grid"),
    drawn("cell afterwards", afterwards, place),
  );
}

/** Wrong rules keep a grid symmetric, so they do not fail this check. Updating cells in place breaks the symmetry. */
function expectSymmetry(outcome: Outcome): void {
  const { expected, actual } = outcome;
  const upsideDown = actual.map((column) => column.toReversed()).reverse();
  const place = placesIn(sizeOf(actual)).find(
    (each) =>
      valueAt(actual, each) !== valueAt(expected, each) &&
      valueAt(actual, each) !== valueAt(upsideDown, each),
  );
  if (!place) return;
  fail(
    `${wrongCell(outcome, place)} The given grid looks the same upside down, and your result does not.`,
    ...sideBySide(outcome, place),
  );
}

function hasSizeOf(given: Grid, grid: Grid): boolean {
  return grid.length === given.length && grid.every((column) => column.length === given[0].length);
}
