// Mistakes that tracking would also catch, but would misreport as a wrong step or a wrong number of objects.

import { fail } from "plumbline";
import { hint } from "../hints";
import { FOR_FRAMES, forLooks } from "./helpers";
import { type Kind, WATER } from "./kinds";

type Frames = string[][];

export function expectClearedTank(frames: Frames): void {
  const cells = frames.map((rows) => rows.join(""));
  const waterIn = (frame: string): number => frame.split(WATER).length;
  const waterReturns = cells
    .slice(1)
    .some((frame, before) => [...frame].some((cell, at) => cell === WATER && cells[before][at] !== WATER));
  if (waterReturns || waterIn(cells[cells.length - 1]) === waterIn(cells[0])) return;
  fail(
    "The objects leave trails.",
    hint("leaves-trails"),
    FOR_FRAMES,
    { label: "frame 1", lines: frames[0] },
    { label: "frame 3", lines: frames[2] },
  );
}

export function isAllWater(frames: Frames): boolean {
  return frames.flat().every((row) => row === WATER.repeat(row.length));
}

export function expectSeparateRows(frames: Frames): void {
  if (isAllWater([[frames[0][0]]]) || frames.some((rows) => new Set(rows).size > 1)) return;
  fail("In every frame, all the rows are alike.", hint("one-row-eight-times"), FOR_FRAMES, {
    label: "frame 1",
    lines: frames[0],
  });
}

/** For an object that tracking lost: fails if it never looks right, even with water on both sides. */
export function expectLook(kind: Kind, frames: Frames): void {
  const { name, look } = kind;
  const alone = new RegExp(`(?<=${WATER})[${look}]+(?=${WATER})`, "g");
  const seen = frames.flatMap((rows, frame) =>
    rows.flatMap((row, line) =>
      [...row.matchAll(alone)].map((match) => ({ text: match[0], frame, line, column: match.index })),
    ),
  );
  if (seen.length === 0 || seen.some(({ text }) => text === look)) return;
  // A longer one may be two that touch.
  const { text, frame, line, column } = seen.reduce((a, b) => (b.text.length < a.text.length ? b : a));
  fail(
    `The ${name} should look like ${look}, but one looks like ${text}.`,
    hint("wrong-character"),
    forLooks(kind),
    {
      label: `frame ${frame + 1}`,
      lines: frames[frame],
      mark: { line, column },
    },
  );
}
