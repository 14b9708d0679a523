import { check } from "./check";
import { place, type Size } from "./watching/cells";
import { gain, idlers, innerIdler, reached, strays } from "./watching/changes";
import { expectEveryEdgeCrossed } from "./watching/edges";
import { FISH, KINDS, ONE, type Species, tally } from "./watching/kinds";
import { watch } from "./watching/record";
import type { Student, Turn } from "./watching/recording";
import { type Violation, eachTurn, report } from "./watching/violation";

// Not square, and wide enough that two moves cannot look like one move in the opposite direction.
const ROOMY: Size[] = [
  [4, 6],
  [6, 4],
];

check("one-move", "A fish moves to a neighbour, once a turn", { points: 5 }, async ({ student }) => {
  for (const species of FISH) {
    for (const size of ROOMY) await expectSingleMoves(student, species, size);
  }
  for (let run = 0; run < 3; run++) {
    const recording = await watch(student, { size: [5, 5], stock: { big: 2, little: 3 } }, 3);
    eachTurn(recording, (turn) => leap(turn, "big") ?? leap(turn, "little"));
  }
});

check("wraparound", "Fish and algae cross all four edges", { points: 5 }, async ({ student }) => {
  for (const kind of KINDS) await expectEveryEdgeCrossed(student, kind);
});

check("blocking", "A fish is blocked by one of its size or larger", { points: 5 }, async ({ student }) => {
  for (const species of FISH) {
    for (const number of [9, 9, 8, 7, 6, 5]) {
      const recording = await watch(student, { size: [3, 3], stock: { [species]: number } }, 2);
      eachTurn(recording, (turn) => loss(turn, species));
    }
  }
  for (let run = 0; run < 10; run++) {
    const boxedIn = await watch(student, { size: [3, 3], stock: { big: 8, little: 1 } }, 1);
    eachTurn(boxedIn, (turn) => loss(turn, "big") ?? escape(turn));
    const mixed = await watch(student, { size: [3, 3], stock: { big: 3, little: 4 } }, 2);
    eachTurn(mixed, (turn) => loss(turn, "big"));
  }
});

/**
 * A fish that stays on an edge may just have hit a wall. It is recorded again, to see if it also stays put
 * elsewhere.
 */
async function expectSingleMoves(student: Student, species: Species, size: Size): Promise<void> {
  for (let run = 0; run < 3; run++) {
    const recording = await watch(student, { size, stock: { [species]: 1 } }, 24);
    eachTurn(recording, (turn) => leap(turn, species) ?? standstill(turn, species));
    if (!recording.turns.some((turn) => reached(turn, species).length > 0)) {
      const problem = `A ${ONE[species]} with the ocean to itself never moved.`;
      report(recording, {
        rule: "moves",
        problem,
        turn: recording.turns[0],
        at: recording.start[species][0],
      });
    }
    if (recording.turns.every((turn) => idlers(turn, species).length === 0)) return;
  }
}

function leap(turn: Turn, species: Species): Violation | undefined {
  const at = strays(turn, species).at(0);
  if (!at) return undefined;
  const problem = `A ${ONE[species]} reached ${place(at)}, which is not a neighbour of any cell that held one.`;
  return { rule: "moves", problem, at };
}

/** A fish that has vanished is left to the checks of blocking and starvation. */
function standstill(turn: Turn, species: Species): Violation | undefined {
  const at = innerIdler(turn, species);
  if (!at || gain(turn, species) < 0) return undefined;
  const problem = `The ${ONE[species]} at ${place(at)} had four free neighbours, but ended the turn in none of them.`;
  return { rule: "moves", problem, at };
}

function loss(turn: Turn, species: Species): Violation | undefined {
  const lost = -gain(turn, species);
  if (lost <= 0) return undefined;
  return { rule: "blocked", problem: `${tally(lost, species)} vanished, with none eaten or starved.` };
}

/** No cell of a full ocean is free until its one little fish is eaten, and the eater then stays in that cell. */
function escape({ before, after }: Turn): Violation | undefined {
  const [at] = before.little;
  const isEatenOrStill =
    after.little.every((cell) => cell === at) && [...after.big, ...after.little].includes(at);
  if (isEatenOrStill) return undefined;
  return {
    rule: "blocked",
    problem: `The little fish at ${place(at)} left a cell surrounded by big fish.`,
    at,
  };
}
