import { fail, fc } from "plumbline";
import { check } from "./check";
import { between, EDGE_SIZES, mostPositions, type Size, sizes } from "./tanks";

type Request = [number: number, width: number, height: number];
type Draws = number[][][];

check("positions-in-bounds", "generateRandomPositions returns that many [x, y] pairs inside the tank", {
  points: 5,
  calls: "generateRandomPositions",
  given: sizes.chain((size) =>
    fc.tuple(between(1, mostPositions(size)), fc.constant(size.width), fc.constant(size.height)),
  ),
  // A coordinate that can be one too large shows within a few draws only where the tank is that narrow.
  edgeCases: [
    ...EDGE_SIZES,
    { width: 1, height: 40 },
    { width: 40, height: 1 },
    { width: 2, height: 20 },
    { width: 20, height: 2 },
  ].map((size): Request => [mostPositions(size), size.width, size.height]),
  draws: 37,
  rule({ args: [number, width, height], returned: positions }) {
    if (positions.length !== number)
      fail(`the number of positions should be ${number}, but is ${positions.length}.`);
    for (const position of positions) {
      const [x, y] = position;
      if (position.length !== 2)
        fail(`a position should be a pair [x, y], but one is [${position.join(", ")}].`);
      if (x < 0 || x >= width) fail(`x should be ${rangeOf(width)}, but is ${x} in [${x}, ${y}].`);
      if (y < 0 || y >= height) fail(`y should be ${rangeOf(height)}, but is ${y} in [${x}, ${y}].`);
    }
  },
});

// Of k equally likely outcomes, n draws miss one with a probability of at most k(1 - 1/k)^n:
//   the cells of 4×3:        12 × (11/12)^300    < 6e-11
//   the cells of 3×3:         9 × (8/9)^240      < 5e-12
//   the columns of 110×20:  110 × (109/110)^3000 < 2e-10
//   the rows of 20×50:       50 × (49/50)^1400   < 3e-11
// The other lines and rules add less than 1e-20, so a correct program fails less than once in 1e9.
// No call asks for more positions than there are rows or columns: whether it can is the other check's question.
check(
  "positions-random",
  "generateRandomPositions can pick any cell, and picks anew each time",
  { points: 5 },
  async ({ batch }) => {
    const draw = (calls: number, ...request: Request): Promise<Draws> =>
      batch.generateRandomPositions(new Array<Request>(calls).fill(request));

    const [small, square, wide, tall] = await Promise.all([
      draw(100, 3, 4, 3),
      draw(80, 3, 3, 3),
      draw(150, 20, 110, 20),
      draw(70, 20, 20, 50),
    ]);

    expectVariety(small, [3, 4, 3]);
    expectEveryLine(small, [3, 4, 3]);
    expectEveryCell(square, [3, 3, 3]);
    expectEveryCell(small, [3, 4, 3]);
    expectEveryLine(wide, [20, 110, 20]);
    expectEveryLine(tall, [20, 20, 50]);
    expectNoPattern(wide, [20, 110, 20]);
  },
);

function expectVariety(draws: Draws, request: Request): void {
  if (draws.every((positions) => String(positions) === String(draws[0]))) {
    fail(`${inCalls(draws, request)} the result was always the same.`);
  }
  if (draws.every((positions) => positions.length > 1 && new Set(positions.map(String)).size === 1)) {
    fail(
      `${inCalls(draws, request)} a call's positions were always all alike. Each needs its own numbers, in an array of its own.`,
    );
  }
}

function expectEveryLine(draws: Draws, request: Request): void {
  const [, width, height] = request;
  const axes = [
    ["x", width],
    ["y", height],
  ] as const;
  axes.forEach(([name, size], axis) => {
    const unseen = new Set(upTo(size));
    for (const positions of draws) {
      if (unseen.size > 0) positions.forEach((position) => unseen.delete(position[axis]));
    }
    const missed = [...unseen];
    if (missed.length === 0) return;
    const others = missed.length > 1 ? `, nor ${missed.length - 1} more of its values` : "";
    fail(
      `${inCalls(draws, request)} ${name} was never ${missed[0]}${others}. It should take every value from 0 to ${size - 1}.`,
    );
  });
}

function expectEveryCell(draws: Draws, request: Request): void {
  const [, width, height] = request;
  const lines = mapOf(draws, { width, height });
  const line = lines.findIndex((each) => each.includes("."));
  if (line < 0) return;
  const column = lines[line].indexOf(".");
  fail(
    `${inCalls(draws, request)} [${column}, ${line}] never came up. Pick x and y separately, so that any pair can.`,
    {
      label: "cells picked (#)",
      lines,
      mark: { line, column },
    },
  );
}

/** A counter reaches every cell too, but each call then differs from the last in one of a few ways. */
function expectNoPattern(draws: Draws, request: Request): void {
  const firsts = draws.map(([first = []]) => first);
  const steps = new Set(
    firsts.slice(1).map(([x, y], index) => `${x - firsts[index][0]},${y - firsts[index][1]}`),
  );
  if (steps.size <= 6)
    fail(`${inCalls(draws, request)} the positions followed a fixed pattern. They should be random.`);
}

function mapOf(draws: Draws, { width, height }: Size): string[] {
  const map = upTo(height).map(() => upTo(width).map(() => "."));
  for (const positions of draws) for (const [x, y] of positions) if (map[y]?.[x]) map[y][x] = "#";
  return map.map((row) => row.join(""));
}

function inCalls(draws: Draws, request: Request): string {
  return `In ${draws.length} calls of generateRandomPositions(${request.join(", ")}),`;
}

function rangeOf(size: number): string {
  return size === 1 ? "0" : `from 0 to ${size - 1}`;
}

function upTo(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index);
}
