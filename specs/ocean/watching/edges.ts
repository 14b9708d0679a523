import { reached } from "./changes";
import { type Kind, ONE } from "./kinds";
import { record, watch } from "./record";
import type { Action, Student } from "./recording";
import type { Setup } from "./setup";
import { report } from "./violation";

/** The edges of a 3×3 ocean. */
const EDGES = [
  { name: "top", axis: "row", from: 0, to: 2 },
  { name: "bottom", axis: "row", from: 2, to: 0 },
  { name: "left", axis: "column", from: 0, to: 2 },
  { name: "right", axis: "column", from: 2, to: 0 },
] as const;

// In each turn, a lone creature on an edge crosses it with a probability of 1/4. It misses 85 chances in a row with
// 0.75^85 = 2.4e-11, which for 4 edges and 3 kinds is 2.9e-10.
const MAX_CHANCES = 85;

// A program whose creatures rarely reach an edge does not fail here. Most programs finish within three recordings.
const STEPS_PER_RECORDING = 12;
const MAX_RECORDINGS = 30;
const MAX_RECORDINGS_WITHOUT_A_CHANCE = 4;

/** Watches lone creatures until each edge has been crossed, or one has been missed too often. */
export async function expectEveryEdgeCrossed(student: Student, kind: Kind): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { [kind]: 1 }, growth: kind === "algae" ? 1 : 0 };
  // Only a lone creature counts, so one that multiplies at once is placed anew for every step.
  const staysAlone = (await watch(student, setup, 1)).turns[0].after[kind].length === 1;
  const round: Action[] = staysAlone ? ["step"] : ["step", [kind, 1]];
  const actions = Array<Action[]>(STEPS_PER_RECORDING).fill(round).flat();

  const missed = new Map(EDGES.map((edge) => [edge, 0]));
  let lastChance = 0;
  for (let recordings = 1; recordings <= MAX_RECORDINGS && missed.size > 0; recordings++) {
    const recording = await record(student, setup, actions);
    for (const turn of recording.turns.filter(({ before, call }) => !call && before[kind].length === 1)) {
      const [at] = turn.before[kind];
      for (const [edge, times] of missed) {
        if (at[edge.axis] !== edge.from) continue;
        lastChance = recordings;
        if (reached(turn, kind).some((cell) => cell[edge.axis] === edge.to)) missed.delete(edge);
        else if (times + 1 < MAX_CHANCES) missed.set(edge, times + 1);
        else {
          const problem = `A lone ${ONE[kind]} began ${MAX_CHANCES} turns on the ${edge.name} edge and never crossed it, as it should one time in four. This is the last of them.`;
          report(recording, { rule: "wraps", problem, turn, at });
        }
      }
    }
    if (recordings - lastChance === MAX_RECORDINGS_WITHOUT_A_CHANCE) return;
  }
}
