import { check } from "./check";
import { place, shared, without } from "./watching/cells";
import { reached, startsSurrounded, strays, vacated } from "./watching/changes";
import { FOOD, type Kind, MANY, ONE, type Species } from "./watching/kinds";
import { watch } from "./watching/record";
import type { Recording, Student, Turn } from "./watching/recording";
import type { Rule } from "./watching/rules";
import { type Violation, eachTurn, report } from "./watching/violation";

const EATS = { big: "bigEats", little: "littleEats" } as const;

check(
  "eating",
  "Big fish eat little fish, and only little fish eat algae",
  { points: 5 },
  async ({ student }) => {
    await expectToMoveOnto(student, "big", "little", "bigEats");
    await expectToMoveOnto(student, "little", "algae", "littleEats");
    await expectToMoveOnto(student, "big", "algae", "leavesAlgae");

    const hunt = await watch(student, { size: [3, 3], stock: { big: 1, little: 8 } }, 12);
    eachTurn(hunt, (turn) => uneaten(turn, "big"));
    report(hunt, endlessPrey(hunt));

    await expectGrazing(student);
    for (let run = 0; run < 2; run++) {
      eachTurn(await watch(student, { size: [3, 3], stock: { big: 2, algae: 6 } }, 5), disturbedAlgae);
    }
  },
);

/**
 * A lone fish surrounded by `ring` has nowhere else to go. It gets several runs, so that a fish which only stops at
 * edges fails the wraparound check instead.
 */
async function expectToMoveOnto(student: Student, species: Species, ring: Kind, rule: Rule): Promise<void> {
  let stuck: Recording | undefined;
  for (let run = 0; run < 12; run++) {
    const recording = await watch(student, { size: [3, 3], stock: { [species]: 1, [ring]: 8 } }, 1);
    if (shared(reached(recording.turns[0], species), recording.start[ring]).length > 0) return;
    if (startsSurrounded(recording, species, ring)) stuck = recording;
  }
  if (!stuck) return;
  const problem = `A ${ONE[species]} with ${MANY[ring]} on all four sides did not move onto any.`;
  report(stuck, { rule, problem, turn: stuck.turns[0], at: stuck.start[species][0] });
}

async function expectGrazing(student: Student): Promise<void> {
  const recordings: Recording[] = [];
  for (let run = 0; run < 8; run++) {
    recordings.push(await watch(student, { size: [4, 4], stock: { little: 1, algae: 8 } }, 3));
  }
  // The path of a fish that jumps is unknown, so that is left to the check of moves.
  const leaps = recordings.some(({ turns }) => turns.some((turn) => strays(turn, "little").length > 0));
  for (const recording of recordings.filter(({ isSettled }) => isSettled)) {
    eachTurn(recording, (turn) => uneaten(turn, "little") ?? (leaps ? undefined : eatenFromDistance(turn)));
  }
}

function uneaten({ after }: Turn, species: Species): Violation | undefined {
  const food = FOOD[species];
  const at = shared(after[species], after[food]).at(0);
  if (!at) return undefined;
  return {
    rule: EATS[species],
    problem: `The ${ONE[food]} at ${place(at)} is still there, under a ${ONE[species]}.`,
    at,
  };
}

/** In a full ocean every move of a big fish is a meal, and nine placed fish can fill only nine gaps with babies. */
function endlessPrey({ cells, turns }: Recording): Violation | undefined {
  const staysFull = turns.every(({ after }) => after.big.length + after.little.length === cells.length);
  const meals = turns.filter((turn) => reached(turn, "big").length > 0);
  if (!staysFull || meals.length <= cells.length) return undefined;
  const problem = `A big fish moved onto a little fish ${meals.length} times, and the ocean is still full.`;
  return { rule: "bigEats", problem, turn: meals[0], at: reached(meals[0], "big")[0] };
}

function eatenFromDistance(turn: Turn): Violation | undefined {
  const at = without(vacated(turn, "algae"), turn.after.little).at(0);
  if (!at) return undefined;
  return {
    rule: "littleEats",
    problem: `The alga at ${place(at)} is gone, but no little fish is there.`,
    at,
  };
}

function disturbedAlgae(turn: Turn): Violation | undefined {
  const at = vacated(turn, "algae").at(0);
  if (!at) return undefined;
  return {
    rule: "leavesAlgae",
    problem: `The alga at ${place(at)} is gone, in an ocean with no little fish.`,
    at,
  };
}
