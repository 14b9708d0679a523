import { report } from "./breach";
import { reached } from "./changes";
import { record, watch } from "./film";
import { type Kind, ONE } from "./kinds";
import type { Action, Student } from "./recording";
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

// A program that gives too few chances is not held to them. Most are done after three films.
const STEPS_IN_A_FILM = 12;
const MOST_FILMS = 30;
const MOST_FILMS_WITHOUT_A_CHANCE = 4;

/** Watches lone creatures until each edge has been crossed, or one has been passed up too often. */
export async function expectEveryEdgeCrossed(student: Student, kind: Kind): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { [kind]: 1 }, growth: kind === "algae" ? 1 : 0 };
  // Only a lone creature counts, so one that multiplies at once is placed anew for every step.
  const staysAlone = (await watch(student, setup, 1)).turns[0].after[kind].length === 1;
  const round: Action[] = staysAlone ? ["step"] : ["step", [kind, 1]];
  const actions = Array<Action[]>(STEPS_IN_A_FILM).fill(round).flat();

  const missed = new Map(EDGES.map((edge) => [edge, 0]));
  let lastChance = 0;
  for (let films = 1; films <= MOST_FILMS && missed.size > 0; films++) {
    const film = await record(student, setup, actions);
    for (const turn of film.turns.filter(({ before, call }) => !call && before[kind].length === 1)) {
      const [at] = turn.before[kind];
      for (const [edge, times] of missed) {
        if (at[edge.axis] !== edge.from) continue;
        lastChance = films;
        if (reached(turn, kind).some((cell) => cell[edge.axis] === edge.to)) missed.delete(edge);
        else if (times + 1 < MOST_CHANCES) missed.set(edge, times + 1);
        else {
          const problem = `A lone ${ONE[kind]} began ${MOST_CHANCES} turns on the ${edge.name} edge and never crossed it, as it should one time in four. This is the last of them.`;
          report(film, { rule: "wraps", problem, turn, at });
        }
      }
    }
    if (films - lastChance === MOST_FILMS_WITHOUT_A_CHANCE) return;
  }
}
