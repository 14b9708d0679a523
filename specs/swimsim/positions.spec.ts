import { type Detail, fail, fc } from "plumbline";
import { check } from "./check";
import { hint, type Name } from "./hints";
import { mistakeInCount, mistakeInRanges, type Sample } from "./ranges";
import { between, EDGE_SIZES, maxPositions, type Size, sizes } from "./tanks";

type Request = [number: number, width: number, height: number];

/** The results of many calls with the same arguments. */
interface Series {
  request: Request;
  draws: number[][][];
}

check("positions-in-bounds", "generateRandomPositions returns that many [x, y] pairs inside the tank", {
  points: 5,
  calls: "generateRandomPositions",
  given: sizes.chain((size) =>
    fc.tuple(between(1, maxPositions(size)), fc.constant(size.width), fc.constant(size.height)),
  ),
  // An off-by-one coordinate shows up within a few calls only in a narrow tank.
  edgeCases: [
    ...EDGE_SIZES,
    { width: 1, height: 40 },
    { width: 40, height: 1 },
    { width: 2, height: 20 },
    { width: 20, height: 2 },
  ].map((size): Request => [maxPositions(size), size.width, size.height]),
  draws: 37,
  rule({ args: [number, width, height], returned: positions }, everyCall) {
    if (positions.length !== number)
      fail(
        `the number of positions should be ${number}, but is ${positions.length}.`,
        hint(mistakeInCount(everyCall())),
      );
    for (const position of positions) {
      const [x, y] = position;
      if (position.length !== 2)
        fail(`a position should be a pair [x, y], but one is [${position.join(", ")}].`);
      if (x >= 0 && x < width && y >= 0 && y < height) continue;
      const [name, value, size] = x < 0 || x >= width ? ["x", x, width] : ["y", y, height];
      fail(
        `${name} should be ${rangeOf(size)}, but is ${value} in [${x}, ${y}].`,
        hint(mistakeInRanges(everyCall())),
      );
    }
  },
});

const SERIES = [
  repeat(100, [3, 4, 3]),
  repeat(80, [3, 3, 3]),
  repeat(150, [20, 110, 20]),
  repeat(70, [20, 20, 50]),
];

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
    const all = await Promise.all(
      SERIES.map(async (lists) => ({ request: lists[0], draws: await batch.generateRandomPositions(lists) })),
    );
    const [small, square, wide, tall] = all;

    expectVariety(small);
    expectEveryLine(small, all);
    expectEveryCell(square, all);
    expectEveryCell(small, all);
    expectEveryLine(wide, all);
    expectEveryLine(tall, all);
    expectNoPattern(wide);
  },
);

function expectVariety(series: Series): void {
  const { draws } = series;
  if (draws.every((positions) => String(positions) === String(draws[0])))
    failIn(
      series,
      "the result was always the same.",
      String(draws[0]).match(/[1-9]/) ? "not-random" : undefined,
    );
  if (draws.every((positions) => positions.length > 1 && new Set(positions.map(String)).size === 1))
    failIn(series, "a call's positions were always all alike.", "one-draw-for-all");
}

function expectEveryLine(series: Series, all: Series[]): void {
  const [, width, height] = series.request;
  const axes = [
    ["x", width],
    ["y", height],
  ] as const;
  axes.forEach(([name, size], axis) => {
    const unseen = new Set(upTo(size));
    for (const positions of series.draws) {
      if (unseen.size > 0) positions.forEach((position) => unseen.delete(position[axis]));
    }
    const missed = [...unseen];
    if (missed.length === 0) return;
    const others = missed.length > 1 ? `, nor ${missed.length - 1} more of its values` : "";
    const problem = `${name} was never ${missed[0]}${others}. It should take every value from 0 to ${size - 1}.`;
    failIn(series, problem, mistakeInRanges(samplesOf(all)));
  });
}

function expectEveryCell(series: Series, all: Series[]): void {
  const [, width, height] = series.request;
  const lines = mapOf(series, { width, height });
  const line = lines.findIndex((each) => each.includes("."));
  if (line < 0) return;
  const column = lines[line].indexOf(".");
  const isOneToOne = lines.every((each) => each.split("#").length === 2);
  failIn(
    series,
    `[${column}, ${line}] never came up. Pick x and y separately, so that any pair can.`,
    mistakeInRanges(samplesOf(all)) ?? (isOneToOne ? "y-follows-x" : undefined),
    { label: "cells picked (#)", lines, mark: { line, column } },
  );
}

/** A counter reaches every cell too, but each call then differs from the last in one of a few ways. */
function expectNoPattern(series: Series): void {
  const firsts = series.draws.map(([first = []]) => first);
  const steps = new Set(
    firsts.slice(1).map(([x, y], index) => `${x - firsts[index][0]},${y - firsts[index][1]}`),
  );
  if (steps.size > 6) return;
  const mistake = firsts.every(([x, y]) => x === 0 && y === 0) ? "skips-a-position" : "not-random";
  // A result that grows with each call always starts the same way, however random it is.
  const hasRightLengths = series.draws.every(({ length }) => length === series.request[0]);
  failIn(
    series,
    "the positions followed a fixed pattern. They should be random.",
    hasRightLengths ? mistake : undefined,
  );
}

function failIn(
  { request, draws }: Series,
  problem: string,
  mistake: Name | undefined,
  figure?: Detail,
): never {
  fail(
    `In ${draws.length} calls of generateRandomPositions(${request.join(", ")}), ${problem}`,
    hint(mistake),
    figure,
    {
      calls: [["generateRandomPositions", ...request]],
    },
  );
}

function mapOf({ draws }: Series, { width, height }: Size): string[] {
  const map = upTo(height).map(() => upTo(width).map(() => "."));
  for (const positions of draws) for (const [x, y] of positions) if (map[y]?.[x]) map[y][x] = "#";
  return map.map((row) => row.join(""));
}

function samplesOf(all: Series[]): Sample[] {
  return all.flatMap(({ request, draws }) => draws.map((returned) => ({ args: request, returned })));
}

function repeat(calls: number, request: Request): readonly Request[] {
  return new Array<Request>(calls).fill(request);
}

function rangeOf(size: number): string {
  return size === 1 ? "0" : `from 0 to ${size - 1}`;
}

function upTo(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index);
}
