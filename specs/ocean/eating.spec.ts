import { check } from "./check";
import { type Breach, eachTurn, report } from "./watching/breach";
import { place, shared, without } from "./watching/cells";
import { reached, startsRinged, strays, vacated } from "./watching/changes";
import { watch } from "./watching/film";
import { FOOD, type Kind, MANY, ONE, type Species } from "./watching/kinds";
import type { Film, Student, Turn } from "./watching/recording";
import type { Rule } from "./watching/rules";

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
 * A lone fish that is ringed by `ring` has nowhere else to go, in every film. It is given several, so that one
 * which only balks at an edge is left to the check of wraparound.
 */
async function expectToMoveOnto(student: Student, species: Species, ring: Kind, rule: Rule): Promise<void> {
  let balked: Film | undefined;
  for (let run = 0; run < 12; run++) {
    const film = await watch(student, { size: [3, 3], stock: { [species]: 1, [ring]: 8 } }, 1);
    if (shared(reached(film.turns[0], species), film.start[ring]).length > 0) return;
    if (startsRinged(film, species, ring)) balked = film;
  }
  if (!balked) return;
  const problem = `A ${ONE[species]} with ${MANY[ring]} on all four sides did not move onto any.`;
  report(balked, { rule, problem, turn: balked.turns[0], at: balked.start[species][0] });
}

async function expectGrazing(student: Student): Promise<void> {
  const films: Film[] = [];
  for (let run = 0; run < 8; run++) {
    films.push(await watch(student, { size: [4, 4], stock: { little: 1, algae: 8 } }, 3));
  }
  // Where a fish that leaps has been cannot be told, so it is left to the check of moves.
  const leaps = films.some(({ turns }) => turns.some((turn) => strays(turn, "little").length > 0));
  for (const film of films.filter(({ isSettled }) => isSettled)) {
    eachTurn(film, (turn) => uneaten(turn, "little") ?? (leaps ? undefined : eatenFromAfar(turn)));
  }
}

function uneaten({ after }: Turn, species: Species): Breach | undefined {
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
function endlessPrey({ cells, turns }: Film): Breach | undefined {
  const staysFull = turns.every(({ after }) => after.big.length + after.little.length === cells.length);
  const meals = turns.filter((turn) => reached(turn, "big").length > 0);
  if (!staysFull || meals.length <= cells.length) return undefined;
  const problem = `A big fish moved onto a little fish ${meals.length} times, and the ocean is still full.`;
  return { rule: "bigEats", problem, turn: meals[0], at: reached(meals[0], "big")[0] };
}

function eatenFromAfar(turn: Turn): Breach | undefined {
  const at = without(vacated(turn, "algae"), turn.after.little).at(0);
  if (!at) return undefined;
  return {
    rule: "littleEats",
    problem: `The alga at ${place(at)} is gone, but no little fish is there.`,
    at,
  };
}

function disturbedAlgae(turn: Turn): Breach | undefined {
  const at = vacated(turn, "algae").at(0);
  if (!at) return undefined;
  return {
    rule: "leavesAlgae",
    problem: `The alga at ${place(at)} is gone, in an ocean with no little fish.`,
    at,
  };
}
