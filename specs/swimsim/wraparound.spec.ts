import { type Arbitrary, fc } from "plumbline";
import { check } from "./check";
import { between, maxPositions, type Size, sizes } from "./tanks";

type Move = [positions: number[][], dx: number, dy: number, width: number, height: number];

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** No step is as long as the tank. */
function moves(size: Size, starts: (step: number, length: number) => Arbitrary<number>): Arbitrary<Move> {
  const { width, height } = size;
  return fc.tuple(between(1 - width, width - 1), between(1 - height, height - 1)).chain(([dx, dy]) =>
    fc
      .array(fc.tuple(starts(dx, width), starts(dy, height)), {
        minLength: 1,
        maxLength: maxPositions(size),
        size: "max",
      })
      .map((positions): Move => [positions, dx, dy, width, height]),
  );
}

function leavesTank([positions, dx, dy, width, height]: Move): boolean {
  return positions.some(([x, y]) => x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height);
}

/** One position at the edge or corner that the step heads for. */
function overTheEdge(width: number, height: number, dx: number, dy: number): Move {
  const start = (step: number, length: number): number => (step > 0 ? length - 1 : step < 0 ? 0 : 1);
  return [[[start(dx, width), start(dy, height)]], dx, dy, width, height];
}

check("move-by-offset", "moveAllObjects moves every position by dx and dy", {
  points: 5,
  calls: "moveAllObjects",
  given: sizes.chain((size) =>
    moves(size, (step, length) => between(Math.max(0, -step), length - 1 - Math.max(0, step))),
  ),
  edgeCases: [
    ...DIRECTIONS.map(([dx, dy]): Move => [[[2, 2]], dx, dy, 6, 5]),
    [[[1, 1]], 1, 1, 3, 3],
    [[[1, 1]], -1, -1, 3, 3],
    [
      [
        [1, 2],
        [3, 1],
      ],
      2,
      3,
      7,
      7,
    ],
    [
      [
        [1, 2],
        [1, 2],
      ],
      0,
      0,
      4,
      3,
    ],
    [Array.from({ length: 20 }, (_, index) => [30 + index, 25 - index]), 9, -4, 60, 30],
  ],
  draws: 37,
});

check("move-wraps", "moveAllObjects brings a position that leaves the tank back at the opposite edge", {
  points: 5,
  calls: "moveAllObjects",
  given: sizes.chain((size) => moves(size, (_, length) => between(0, length - 1))).filter(leavesTank),
  edgeCases: [
    ...DIRECTIONS.map(([dx, dy]) => overTheEdge(4, 3, dx, dy)),
    ...DIRECTIONS.map(([dx, dy]) => overTheEdge(5, 7, 3 * dx, 3 * dy)),
    overTheEdge(45, 12, 1, 1),
    overTheEdge(45, 12, -1, -1),
  ],
  draws: 32,
  // A long step may wrap round or land on the edge, and each edge may choose.
  alsoAccept: ["lands-on-edge"],
  mixAnswers: true,
});
