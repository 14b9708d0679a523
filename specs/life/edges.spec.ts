import { fc, type Hint } from "plumbline";
import { check } from "./check";
import { diagnoseIfFails } from "./diagnose";
import type { Example } from "./examples";
import { expectCells, judgeSteps, type Outcome, type Step } from "./generations";
import {
  ALIVE,
  findDifference,
  framed,
  type Grid,
  isOnEdge,
  type Place,
  placesIn,
  type Size,
  sizeOf,
  turnsOf,
  valueAt,
} from "./grids";
import { hintOn } from "./hints";
import { BLOCK } from "./patterns";

/** In the second and third, two cells on the edge have three living neighbours. */
const ALONG_THE_EDGE: Step[] = [
  { given: framed(["#"]), expected: framed(["."]) },
  { given: framed(["###"]), expected: framed([".#."]) },
  { given: framed(["#", "#", "#"]), expected: framed([".", "#", "."]) },
];

// A cell that a loop misses ends up either dead or unchanged. Blocks reveal the first case, and lone cells the second.
const BLOCKS: Example = [BLOCK, BLOCK];
const LONE_CELL: Example = [["#"], ["."]];
const FIXED = [LONE_CELL, BLOCKS].map((example) => inMiddleAndCorners(example, [5, 2]));

const gaps = fc.tuple(fc.integer({ min: 6, max: 20 }), fc.integer({ min: 2, max: 5 }));

check(
  "edges",
  "In a grid of any shape, the edges stay dead and every inner cell is updated",
  { points: 4 },
  (tools) => {
    const [forLoneCells, forBlocks] = tools.sample(gaps, 2);
    const groups = [
      ...FIXED,
      inMiddleAndCorners(LONE_CELL, forLoneCells),
      inMiddleAndCorners(BLOCKS, forBlocks),
    ];
    return diagnoseIfFails(tools.batch, [], () =>
      judgeSteps(tools, [...ALONG_THE_EDGE, ...groups.flat()], (outcomes) => {
        for (const outcome of outcomes) expectDeadEdges(outcome, outcomes);
        for (const steps of groups)
          expectCornersLikeMiddle(outcomes.filter(({ given }) => steps.some((step) => step.given === given)));
      }),
    );
  },
);

function expectDeadEdges(outcome: Outcome, outcomes: Outcome[]): void {
  const size = sizeOf(outcome.given);
  const edges = placesIn(size).filter((place) => isOnEdge(place, size));
  if (!findDifference(outcome.expected, outcome.actual, edges)) return;
  expectCells(
    outcome,
    edges,
    "A cell on the edge is always dead, whatever its neighbours.",
    hintOnEdges(outcomes),
  );
}

/** A shifted or smeared result also has living edge cells, but not only next to the middle of a line of three. */
function hintOnEdges([, flat, upright]: Outcome[]): Hint | undefined {
  const hasBirthsOnly = ({ actual }: Outcome, middle: Place, axis: number): boolean =>
    valueAt(actual, middle) === ALIVE &&
    livingIn(actual).every((place) => place[axis] === middle[axis] || !isOnEdge(place, sizeOf(actual)));
  return hasBirthsOnly(flat, [2, 1], 0) && hasBirthsOnly(upright, [1, 2], 1)
    ? hintOn("updates-edge-cells")
    : undefined;
}

function expectCornersLikeMiddle([middle, ...corners]: Outcome[]): void {
  // If the middle is wrong too, a rule is wrong, and that rule's check reports it.
  if (findDifference(middle.expected, middle.actual, livingIn(middle.given))) return;
  for (const outcome of corners) {
    expectCells(outcome, livingIn(outcome.given), "You get this right in the middle of a square grid.");
  }
}

/** The pattern in the middle of a square grid, and then in all four corners of a wide one and a tall one. */
function inMiddleAndCorners(example: Example, [across, down]: Size): Step[] {
  const [givens, expecteds] = example.map((pattern) => {
    const band = pattern.map((line) => line + ".".repeat(across) + line);
    const gap = new Array<string>(down).fill(".".repeat(band[0].length));
    const [wide, tall] = turnsOf([...band, ...gap, ...band]);
    return [framed(pattern, 2), framed(wide), framed(tall)];
  });
  return givens.map((given, index) => ({ given, expected: expecteds[index] }));
}

function livingIn(grid: Grid): Place[] {
  return placesIn(sizeOf(grid)).filter((place) => valueAt(grid, place) === ALIVE);
}
