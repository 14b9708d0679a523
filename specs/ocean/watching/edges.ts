import { report } from "./breach";
import type { Cell } from "./cells";
import { reached } from "./changes";
import { type Student, watch } from "./film";
import { type Kind, ONE } from "./kinds";
import type { Setup } from "./setup";

/** Of an ocean of 3 by 3. */
const EDGES = [
  { name: "top", axis: "row", from: 0, to: 2 },
  { name: "bottom", axis: "row", from: 2, to: 0 },
  { name: "left", axis: "column", from: 0, to: 2 },
  { name: "right", axis: "column", from: 2, to: 0 },
] as const;

// Whatever went before, a lone creature on an edge crosses it with a probability of 1/4. It passes up its first
// 85 chances with 0.75^85 = 2.4e-11, which for 4 edges and 3 kinds is 2.9e-10.
const MOST_CHANCES = 85;

// A program that gives too few chances by now is not held to them. Most are done in about 30 turns.
const MOST_TURNS = 360;
const LONG_FILM = 12;

/** Watches lone creatures until each edge has been crossed, or one has been passed up too often. */
export async function expectEveryEdgeCrossed(student: Student, kind: Kind): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { [kind]: 1 }, growth: kind === "algae" ? 1 : 0 };
  const chances = new Map(EDGES.map((edge) => [edge, 0]));
  let steps = 1;
  for (let played = 0; played < MOST_TURNS && chances.size > 0; ) {
    const film = await watch(student, setup, steps);
    for (const turn of film.turns.filter(({ before }) => before[kind].length === 1)) {
      const at: Cell = turn.before[kind][0];
      for (const [edge, missed] of chances) {
        if (at[edge.axis] !== edge.from) continue;
        if (reached(turn, kind).some((cell) => cell[edge.axis] === edge.to)) chances.delete(edge);
        else if (missed + 1 < MOST_CHANCES) chances.set(edge, missed + 1);
        else {
          const problem = `A lone ${ONE[kind]} began ${MOST_CHANCES} turns on the ${edge.name} edge and never crossed it, as it should one time in four. This is the last of them.`;
          report(film, { rule: "wraps", problem, turn, at });
        }
      }
    }
    played += steps;
    // Only a lone creature counts, so one that multiplies at once is filmed for a single turn.
    steps = film.turns[0].after[kind].length === 1 ? LONG_FILM : 1;
  }
}
