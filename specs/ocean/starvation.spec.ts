import { check } from "./check";
import { report } from "./watching/breach";
import { gain } from "./watching/changes";
import { type Student, watch } from "./watching/film";
import { fastBreach, mealBreach, mealsIn, neverThins } from "./watching/hunger";
import { FISH, type Species } from "./watching/kinds";
import { both, LONG, only, type Setup } from "./watching/setup";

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
    report(packed, neverThins(packed, species));
  }
  for (const species of FISH) await expectMealsToCount(student, species);
  await expectParentsToEat(student);
});

/** A wrong clock is wrong every time. Two fish that only sometimes merge are left to the check of blocking. */
async function expectToStarveOnTime(
  student: Student,
  species: Species,
  setup: Setup,
  steps: number,
): Promise<void> {
  for (let triesLeft = 8; ; triesLeft--) {
    const film = await watch(student, setup, steps);
    const breach = fastBreach(film, species);
    if (!breach) return;
    if (triesLeft === 1) report(film, breach);
  }
}

/** Meals come by luck, so it goes on until three fish have been seen to eat and then to starve. */
async function expectMealsToCount(student: Student, species: Species): Promise<void> {
  const stock = species === "big" ? { big: 1, little: 1 } : { little: 1, algae: 2 };
  const setup: Setup = { size: [3, 3], stock, starvation: { ...both(LONG), [species]: 4 } };
  for (let run = 0, seen = 0; run < 8 && seen < 3; run++) {
    const film = await watch(student, setup, 9);
    if (!film.isSettled) continue;
    report(film, mealBreach(film, species));
    if (mealsIn(film, species).length > 0 && film.turns[8].after[species].length === 0) seen++;
  }
}

/** With periods of 1, a fish that eats in turn 1 must live on beside its baby. */
async function expectParentsToEat(student: Student): Promise<void> {
  const setup: Setup = { size: [3, 3], stock: { little: 1, algae: 5 }, gestation: both(1) };
  // A baby that does not come at all is left to the check of births.
  if (gain((await watch(student, setup, 1)).turns[0], "little") !== 1) return;
  for (let run = 0; run < 8; run++) {
    const film = await watch(student, { ...setup, starvation: both(1) }, 1);
    const meal = mealsIn(film, "little").at(0);
    if (!film.isSettled || !meal || gain(meal, "little") > 0) continue;
    const problem = "A little fish ate as it gave birth, so both it and its baby should be alive.";
    report(film, { rule: "feedsParent", problem, turn: meal });
  }
}
