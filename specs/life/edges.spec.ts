import { check } from "./check";
import { expectCells, judgeSteps, type Outcome, type Step } from "./generations";
import {
  ALIVE,
  findDifference,
  framed,
  type Grid,
  isOnEdge,
  type Place,
  placesIn,
  sizeOf,
  turnsOf,
  valueAt,
} from "./grids";
import type { Pattern } from "./patterns";

/** In the second and third, two cells on the edge have three living neighbours. */
const ALONG_THE_EDGE: Step[] = [
  { given: framed(["#"]), expected: framed(["."]) },
  { given: framed(["###"]), expected: framed([".#."]) },
  { given: framed(["#", "#", "#"]), expected: framed([".", "#", "."]) },
];

// A cell that a loop misses is left either dead or as it was. The blocks show the one, the lone cells the other.
const BLOCKS = inMiddleAndCorners(["##", "##"], ["##", "##"]);
const LONE_CELLS = inMiddleAndCorners(["#"], ["."]);

check(
  "edges",
  "In a grid of any shape, the edges stay dead and every inner cell is updated",
  { points: 4 },
  ({ batch }) =>
    judgeSteps(batch, [...ALONG_THE_EDGE, ...BLOCKS, ...LONE_CELLS], (outcomes) => {
      outcomes.forEach(expectDeadEdges);
      for (const steps of [LONE_CELLS, BLOCKS])
        expectCornersLikeMiddle(outcomes.filter(({ given }) => steps.some((step) => step.given === given)));
    }),
);

function expectDeadEdges(outcome: Outcome): void {
  const size = sizeOf(outcome.given);
  const edges = placesIn(size).filter((place) => isOnEdge(place, size));
  expectCells(outcome, edges, "A cell on the edge is always dead, whatever its neighbours.");
}

function expectCornersLikeMiddle([middle, ...corners]: Outcome[]): void {
  // What is wrong in the middle too is a wrong rule, and costs that rule's check.
  if (findDifference(middle.expected, middle.actual, livingIn(middle.given))) return;
  for (const outcome of corners) {
    expectCells(
      outcome,
      livingIn(outcome.given),
      "You get this right in the middle of a square grid. Do your loops reach every inner column and row? " +
        "And nothing wraps round: cells at opposite sides are not neighbours.",
    );
  }
}

/** The pattern in the middle of a square grid, and then in all four corners of a wide one and a tall one. */
function inMiddleAndCorners(before: Pattern, after: Pattern): Step[] {
  const [givens, expecteds] = [before, after].map((pattern) => {
    const band = pattern.map((line) => `${line}.....${line}`);
    const gap = ".".repeat(band[0].length);
    const [wide, tall] = turnsOf([...band, gap, gap, ...band]);
    return [framed(pattern, 2), framed(wide), framed(tall)];
  });
  return givens.map((given, index) => ({ given, expected: expecteds[index] }));
}

function livingIn(grid: Grid): Place[] {
  return placesIn(sizeOf(grid)).filter((place) => valueAt(grid, place) === ALIVE);
}
