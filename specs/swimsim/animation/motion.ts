// Works out how a kind of object moves, once it is known to move wrongly.

import type { Name } from "../hints";
import { HEIGHT, type Kind, WIDTH } from "./kinds";

const upTo = (size: number): number[] => Array.from({ length: size }, (_, index) => index);
/** Every possible step in a tank that wraps around. */
const STEPS = upTo(WIDTH).flatMap((dx) => upTo(HEIGHT).map((dy) => ({ dx, dy })));
const SHORT_STEPS = upTo(7).flatMap((x) => upTo(7).map((y) => ({ dx: x - 3, dy: y - 3 })));
/** Thresholds that allow for objects sometimes hiding each other, or matching by chance. */
const SHARES = { steady: 0.7, chance: 0.25 };

export function mistakeInMotion(kind: Kind, frames: string[][]): Name | undefined {
  // A character that appears only once in the object.
  const sign = [...kind.look].find((character) => kind.look.split(character).length === 2)!;
  const seen = frames
    .slice(0, -1)
    .flatMap((rows, frame) =>
      rows.flatMap((row, y) =>
        [...row].flatMap((character, x) => (character === sign ? { frame, x, y } : [])),
      ),
    );
  const ranked = SHORT_STEPS.map(({ dx, dy }) => {
    const inside = seen.filter(({ x, y }) => x + dx >= 0 && x + dx < WIDTH && y + dy >= 0 && y + dy < HEIGHT);
    const kept = inside.filter(({ frame, x, y }) => frames[frame + 1][y + dy][x + dx] === sign);
    return { dx, dy, share: kept.length / Math.max(inside.length, 8) };
  }).sort((a, b) => b.share - a.share);

  const [{ dx, dy, share }] = ranked;
  const isAlwaysThere = new Set(seen.map(({ frame }) => frame)).size > 0.8 * (frames.length - 1);
  if (!isAlwaysThere) return undefined;
  const isSteady = (step: { dx: number; dy: number }): boolean =>
    seen.filter(
      ({ frame, x, y }) => frames[frame + 1][(y + step.dy) % HEIGHT][(x + step.dx) % WIDTH] === sign,
    ).length >=
    SHARES.steady * seen.length;
  if (share < SHARES.chance) return STEPS.some(isSteady) ? "wrong-step" : "scatters-every-frame";
  if (share < SHARES.steady) return undefined;
  if (dx === 0 && dy === 0) return "never-moved";
  return dx === kind.dx && dy === kind.dy ? "wraps-at-wrong-place" : "wrong-step";
}
