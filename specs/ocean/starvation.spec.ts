import { check } from "./check";
import { birthsIn, gain, reached, startsSurrounded } from "./watching/changes";
import {
  eatsAtAll,
  familyViolation,
  fastingViolation,
  mealViolation,
  mealsIn,
  neverShrinks,
} from "./watching/hunger";
import { FISH, FOOD, ONE, type Species } from "./watching/kinds";
import { skipAhead, watch } from "./watching/record";
import type { Recording, Student } from "./watching/recording";
import { both, LONG, OLD_AGE, only, type Setup } from "./watching/setup";
import { report } from "./watching/violation";

// Chance only affects how soon a mistake is seen here. A correct ocean can never fail.
check("starvation", "A fish starves one period after its last meal", { points: 5 }, async ({ student }) => {
  for (const species of FISH) {
    const stock = { [species]: 1 };
    for (const period of [3, 1, 6]) {
      const fasting: Setup = { size: [3, 3], stock, starvation: only(species, period) };
      await expectToStarveOnTime(student, species, fasting, 2 * period);
    }
    const breeding: Setup = { size: [4, 4], stock, gestation: both(3), starvation: both(5) };
    await expectToStarveOnTime(student, species, breeding, 9);

    const packed = await watch(student, { size: [3, 3], stock: { [species]: 9 }, starvation: both(3) }, 3);
    report(packed, neverShrinks(packed, species));
  }
  for (const species of FISH) await expectMealsToCount(student, species);
  await expectParentsToEat(student);
  for (const species of FISH) {
    await expectLastMealToSave(student, species);
    await expectFamiliesToStarve(student, species);
    await expectNoOldAge(student, species);
  }
});

/** A wrong clock is wrong every time. Two fish that only sometimes merge are left to the check of blocking. */
async function expectToStarveOnTime(
  student: Student,
  species: Species,
  setup: Setup,
  steps: number,
): Promise<void> {
  for (let triesLeft = 8; ; triesLeft--) {
    const recording = await watch(student, setup, steps);
    const violation = fastingViolation(recording, species);
    if (!violation) return;
    if (triesLeft === 1) report(recording, violation);
  }
}

/** Meals are random, so this continues until two fish have starved one period after a conclusive meal. */
async function expectMealsToCount(student: Student, species: Species): Promise<void> {
  const period = 4;
  const stock = species === "big" ? { big: 1, little: 1 } : { little: 1, algae: 2 };
  const setup: Setup = { size: [3, 3], stock, starvation: { ...both(LONG), [species]: period } };
  let steps = 2 * period;
  for (let run = 0, seen = 0; run < 40 && seen < (run < 6 ? 2 : 1); run++) {
    // One that never eats is left to the check of eating.
    if (run === 10 && !(await eatsAtAll(student, species))) return;
    const recording = await watch(student, setup, steps);
    if (!recording.isSettled) continue;
    // Algae that grow when they should not would hide meals, and are left to their own check.
    if (recording.turns.some((turn) => reached(turn, "algae").length > 0)) return;
    report(recording, mealViolation(recording, species));
    const meal = mealsIn(recording, species).at(-1)?.number;
    if (!meal || meal + period > steps) continue;
    // A longer recording is needed to show that a surviving fish is not a newborn.
    if (recording.turns[meal + period - 1].after[species].length > 0) steps = 5 * period;
    // Two meals are inconclusive. After one in turn 1, the survivor could be an unfed baby. After one in the last turn,
    // resetting the period looks the same as adding to it.
    else if (meal > 1 && meal < period) seen++;
  }
}

/** With periods of 1, a fish that eats in turn 1 must live on beside its baby. */
async function expectParentsToEat(student: Student): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { little: 1, algae: 5 }, gestation: both(1) };
  // A baby that does not come at all is left to the check of births.
  if (gain((await watch(student, setup, 1)).turns[0], "little") !== 1) return;
  for (let run = 0; run < 8; run++) {
    const recording = await watch(student, { ...setup, starvation: both(1) }, 1);
    const meal = mealsIn(recording, "little").at(0);
    if (!recording.isSettled || !meal || gain(meal, "little") > 0) continue;
    const problem = "A little fish ate as it gave birth, so both it and its baby should be alive.";
    report(recording, { rule: "feedsParent", problem, turn: meal });
  }
}

/** With a period of 1 the first turn is the last, and a fish that is surrounded by food eats in it. */
async function expectLastMealToSave(student: Student, species: Species): Promise<void> {
  const food = FOOD[species];
  const starvation = { ...both(LONG), [species]: 1 };
  const setup: Setup = { size: [3, 3], stock: { [species]: 1, [food]: 8 }, starvation };
  let starved: Recording | undefined;
  // It gets many runs, so that a fish which only sometimes misses its food is left to other checks.
  for (let run = 0; run < (starved ? 24 : 120); run++) {
    const recording = await watch(student, setup, 1);
    if (recording.turns[0].after[species].length > 0) return;
    if (run === 0 && !(await eatsAtAll(student, species))) return;
    if (startsSurrounded(recording, species, food)) starved = recording;
  }
  if (!starved) return;
  const problem = `A ${ONE[species]} with food on all four sides starved, in a turn in which it should have eaten.`;
  report(starved, { rule: "starves", problem, turn: starved.turns[0], at: starved.start[species][0] });
}

/** Waits for a first birth that leaves the parent no time for another. One in turn 1 needs a longer gestation. */
async function expectFamiliesToStarve(student: Student, species: Species): Promise<void> {
  const period = 4;
  for (let run = 0; run < 16; run++) {
    const gestation = run % 2 === 0 ? period - 1 : period + 1;
    const setup: Setup = { size: [3, 3], stock: { [species]: 1 }, gestation: both(gestation) };
    const recording = await watch(student, { ...setup, starvation: both(period) }, 2 * period - 1);
    const birth = birthsIn(recording, species).at(0) ?? Infinity;
    if (birth >= period && run === 0) return;
    if (birth >= period || birth + gestation <= period) continue;
    const violation = familyViolation(recording, species);
    if (violation && !(await breedsTooSoon(student, species, setup, gestation))) report(recording, violation);
    return;
  }
}

/** A baby that comes too soon looks like a fish that has not starved, and is left to the check of births. */
async function breedsTooSoon(
  student: Student,
  species: Species,
  setup: Setup,
  gestation: number,
): Promise<boolean> {
  for (let run = 0; run < 4; run++) {
    const [first, second = Infinity] = birthsIn(await watch(student, setup, 2 * gestation), species);
    if (second - first < gestation) return true;
  }
  return false;
}

/** The ocean is watched turn by turn only if it is found to have died out. */
async function expectNoOldAge(student: Student, species: Species): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { [species]: 1 } };
  // If a call fails, the recording below repeats it, and can show the turns that led to it.
  const end = await skipAhead(student, setup, OLD_AGE).catch(() => undefined);
  if (end && end[species].length > 0) return;
  const recording = await watch(student, setup, OLD_AGE);
  const turn = recording.turns.find(({ after }) => after[species].length === 0);
  if (!turn) return;
  const problem = `A ${ONE[species]} with a starvation period of ${LONG} is gone after turn ${turn.number}.`;
  report(recording, { rule: "ageless", problem, turn, at: turn.before[species].at(0) });
}
