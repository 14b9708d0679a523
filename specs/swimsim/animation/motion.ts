// For a kind that does not move as it should: what it does instead.

import type { Name } from "../hints";
import { HEIGHT, type Kind, WIDTH } from "./kinds";

const STEPS = [-3, -2, -1, 0, 1, 2, 3].flatMap((dx) => [-3, -2, -1, 0, 1, 2, 3].map((dy) => ({ dx, dy })));
/** Objects hide one another now and then, and meet by chance. */
const SHARES = { steady: 0.7, chance: 0.25 };

export function mistakeInMotion(kind: Kind, frames: string[][]): Name | undefined {
  // A character that its look has only once.
  const sign = [...kind.look].find((character) => kind.look.split(character).length === 2)!;
  const seen = frames
    .slice(0, -1)
    .flatMap((rows, frame) =>
      rows.flatMap((row, y) =>
        [...row].flatMap((character, x) => (character === sign ? { frame, x, y } : [])),
      ),
    );
  const ranked = STEPS.map(({ dx, dy }) => {
    const inside = seen.filter(({ x, y }) => x + dx >= 0 && x + dx < WIDTH && y + dy >= 0 && y + dy < HEIGHT);
    const kept = inside.filter(({ frame, x, y }) => frames[frame + 1][y + dy][x + dx] === sign);
    return { dx, dy, share: kept.length / Math.max(inside.length, 8) };
  }).sort((a, b) => b.share - a.share);

  const [{ dx, dy, share }] = ranked;
  const isAlwaysThere = new Set(seen.map(({ frame }) => frame)).size > 0.8 * (frames.length - 1);
  if (!isAlwaysThere) return undefined;
  if (share < SHARES.chance) return "scatters-every-frame";
  if (share < SHARES.steady) return undefined;
  if (dx === 0 && dy === 0) return "never-moved";
  return dx === kind.dx && dy === kind.dy ? "wraps-at-wrong-place" : "wrong-step";
}
