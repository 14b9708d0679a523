// When fish must die. A birth and a death in the same turn cancel out in a frame, so a fish that seems to outlive its
// period is reported only once it is known not to be a baby.

import { birthsIn, gain } from "./changes";
import { FOOD, ONE, type Species, tally } from "./kinds";
import { record } from "./record";
import type { Recording, Student, Turn } from "./recording";
import { LONG, settingsOf } from "./setup";
import type { Violation } from "./violation";

/** By the number of the turn. The placed fish count as born in turn 0. */
export type Census = { born: number; starved: number }[];

/**
 * For an ocean with no food, where deaths are predictable and so births can be derived. Negative births mean early
 * deaths.
 */
export function censusOf({ setup, start, turns }: Recording, species: Species): Census {
  const period = settingsOf(setup).starvation[species];
  const census = [{ born: start[species].length, starved: 0 }];
  for (const turn of turns) {
    const starved = turn.number < period ? 0 : census[turn.number - period].born;
    census.push({ born: gain(turn, species) + starved, starved });
  }
  return census;
}

/** For one placed fish and no food, where every fish lives for exactly one period. */
export function fastingViolation(recording: Recording, species: Species): Violation | undefined {
  const { starvation, gestation } = settingsOf(recording.setup);
  const period = starvation[species];
  const census = censusOf(recording, species);
  let suspect: Turn | undefined;
  for (const turn of recording.turns) {
    const { born, starved } = census[turn.number];
    const isSecondBaby = gestation[species] === LONG && born > 0 && suspect !== undefined;
    if (suspect && (born < 0 || isSecondBaby)) return outlived(suspect, species, period);
    if (born < 0) {
      const bornIn = census.slice(0, turn.number).map((each) => each.born);
      const lastBirth = bornIn.findLastIndex((number) => number > 0);
      return lastBirth === 0
        ? { rule: "starves", problem: diedEarly(turn, species, "was placed", 0, period), turn }
        : { rule: "baby", problem: babyDiedEarly(turn, species, bornIn, period), turn };
    }
    if (starved > 0 && born > 0) suspect ??= turn;
  }
  return undefined;
}

/**
 * For one placed fish and no food, where it starves before it can be due again, and its baby has time for one birth
 * at most. Then no more than one fish is left when the parent has starved, and again when the baby has.
 */
export function familyViolation(recording: Recording, species: Species): Violation | undefined {
  const period = settingsOf(recording.setup).starvation[species];
  const [birth] = birthsIn(recording, species);
  const [parentsLast, babysLast] = [recording.turns[period - 1], recording.turns[birth + period - 1]];
  if (parentsLast.after[species].length > 1) {
    const problem = `A ${ONE[species]} that gave birth in turn ${birth} is still there after ${period} turns without food.`;
    return { rule: "starves", problem, turn: parentsLast };
  }
  const grandchildren = settingsOf(recording.setup).gestation[species] <= period ? 1 : 0;
  if (babysLast.after[species].length <= grandchildren) return undefined;
  const problem = `A ${ONE[species]} that was born in turn ${birth} is still there after ${period} turns without food.`;
  return { rule: "starves", problem, turn: babysLast };
}

/** For a full ocean, recorded for one period. The first fish to act in the last turn is still blocked, and starves. */
export function neverShrinks({ cells, turns }: Recording, species: Species): Violation | undefined {
  if (turns.some(({ after }) => after[species].length < cells.length)) return undefined;
  const problem = `The ocean is still full after ${turns.length} turns in which no fish could move or eat.`;
  return { rule: "starves", problem, turn: turns.at(-1) };
}

/** The turns in which food was surely eaten, where food neither grows nor starves. */
export function mealsIn({ turns }: Recording, species: Species): Turn[] {
  return turns.filter((turn) => turn.before[species].length > 0 && gain(turn, FOOD[species]) < 0);
}

/** Whether a fish that is in no danger of starving eats the food that surrounds it. */
export async function eatsAtAll(student: Student, species: Species): Promise<boolean> {
  const stock = { [species]: 1, [FOOD[species]]: 8 };
  const recording = await record(student, { size: [3, 3], stock }, Array<"step">(12).fill("step"));
  return mealsIn(recording, species).length > 0;
}

/** For one placed fish, with food. It and its baby are both gone one period after the last meal or birth. */
export function mealViolation(recording: Recording, species: Species): Violation | undefined {
  const { setup, turns } = recording;
  const period = settingsOf(setup).starvation[species];
  const meal = mealsIn(recording, species).at(-1);
  if (!meal || turns.some((turn) => turn.number > meal.number && gain(turn, species) > 0)) return undefined;

  const last = turns.find(({ after }) => after[species].length === 0);
  const end = meal.number + period;
  if (last && last.number < end) {
    return { rule: "meal", problem: diedEarly(last, species, "ate", meal.number, period), turn: last };
  }
  // While little fish remain, a birth among them can hide a later meal.
  if (species === "big" && meal.after.little.length > 0) return undefined;
  const isLate = last ? last.number !== end && last.number !== end + period : turns.length >= end + period;
  return isLate ? outlived(turns[end - 1], species, period) : undefined;
}

function outlived(turn: Turn, species: Species, period: number): Violation {
  const problem = `A ${ONE[species]} is still there after ${period} turns without food. Later turns show that it is not a newborn.`;
  return { rule: "starves", problem, turn };
}

function diedEarly(turn: Turn, species: Species, event: string, since: number, period: number): string {
  const when = since === 0 ? "before turn 1" : `in turn ${since}`;
  return `A ${ONE[species]} that ${event} ${when} is gone after turn ${turn.number}. It should starve in turn ${since + period}.`;
}

function babyDiedEarly(turn: Turn, species: Species, bornIn: number[], period: number): string {
  const living = bornIn.flatMap((number, born) =>
    born + period > turn.number ? Array<number>(number).fill(born) : [],
  );
  const origins = living.map((born) => (born === 0 ? "placed at the start" : `born in turn ${born}`));
  return `After turn ${turn.number} the ocean holds ${tally(turn.after[species].length, species)}, but ${living.length} should not have starved yet: ${origins.join(", ")}.`;
}
