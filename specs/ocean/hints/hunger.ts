// Why fish starve at the wrong time. A placed fish may have a baby in turn 1, which then outlives it by a turn.

import { birthsIn, gain } from "../watching/changes";
import { eatsAtAll, mealsIn } from "../watching/hunger";
import { FOOD, OTHER, type Species } from "../watching/kinds";
import type { Film, Student } from "../watching/recording";
import { both, LONG, OLD_AGE, type Setup } from "../watching/setup";
import { agreed, extinction, type Finding, firstLoss, play, playOften, shareOf } from "./experiments";

/** How long a placed fish lasts without food, if that is always the same. Over 10 turns is Infinity. */
async function lifeOf(
  student: Student,
  species: Species,
  own: number,
  other: number,
): Promise<number | undefined> {
  const starvation = { ...both(other), [species]: own };
  const films = await playOften(student, { size: [3, 3], stock: { [species]: 1 }, starvation }, 10, 4);
  const lives = films.map((film) => firstLoss(film, species));
  // A baby that is born by chance may outlive it by more, but not in every film.
  const diesOut = films.some(
    (film, index) => lives[index] >= 10 || extinction(film, species) <= lives[index] + 1,
  );
  return diesOut ? agreed(lives) : undefined;
}

export async function whyFastEndsWrongly(student: Student, species: Species): Promise<Finding> {
  const [short, long] = [await lifeOf(student, species, 4, 7), await lifeOf(student, species, 7, 4)];
  if (short === undefined || long === undefined) return "unclear";
  if (short === long) {
    const film = await play(student, { size: [3, 3], stock: { [species]: 1 }, starvation: both(4) }, 40);
    return firstLoss(film, species) === Infinity ? "never-starves" : "starvation-setting-ignored";
  }
  if (short === 5 && long === 8) {
    // Fish that give birth in turn 1 last a turn longer if that feeds them. In a full ocean they cannot.
    const packed = await play(student, { size: [3, 3], stock: { [species]: 9 }, starvation: both(4) }, 4);
    if (firstLoss(packed, species) === 4) return "birth-ends-parents-hunger";
  }
  const meanings: Record<string, Finding> = {
    "5,8": "starves-a-turn-late",
    "3,6": "starves-a-turn-early",
    "2,4": "hunger-counted-twice",
    "7,4": "other-species-starvation-period",
  };
  return short === 4 && long === 7 ? undefined : (meanings[`${short},${long}`] ?? "unclear");
}

/** For a lone fish that has died although its period was LONG. */
export async function whyDiesUnstarved(student: Student, species: Species): Promise<Finding> {
  const films = await playOften(student, { size: [5, 5], stock: { [species]: 1 } }, 24, 8);
  const lives = films.map((film) => firstLoss(film, species));
  // A birth in the same turn can hide a death.
  const life = lives.find((each) => shareOf(lives, (other) => other === each) >= 0.75);
  if (life === undefined || life === Infinity) return undefined;
  if (life > 1) {
    const heedsPeriod = life > 4 && (await lifeOf(student, species, 4, 4)) === 4;
    return heedsPeriod ? "dies-of-old-age" : "starvation-setting-ignored";
  }
  // One that is lost by moving would be safe in a full ocean.
  const packed = await play(student, { size: [3, 3], stock: { [species]: 9 } }, 1);
  return extinction(packed, species) === 1 ? "starves-at-once" : undefined;
}

/** For a lone fish that has died although its period was LONG, perhaps later than any other experiment looks. */
export async function whyDiesOfAge(student: Student, species: Species): Promise<Finding> {
  const films = await playOften(student, { size: [3, 3], stock: { [species]: 1 } }, OLD_AGE, 3);
  const lives = films.map((film) => firstLoss(film, species));
  const isAlwaysThen = agreed(lives) !== undefined && lives[0] < Infinity;
  return isAlwaysThen && (await lifeOf(student, species, 4, 4)) === 4 ? "dies-of-old-age" : undefined;
}

export async function whyBlockedFishLast(student: Student, species: Species): Promise<Finding> {
  const packed = await play(student, { size: [3, 3], stock: { [species]: 9 }, starvation: both(3) }, 12);
  return firstLoss(packed, species) === Infinity ? "blocked-fish-do-not-starve" : undefined;
}

interface FedLife {
  meal: number;
  end: number;
}

/** Of fish with a period of 6 that found their one piece of food. A meal in turn 1 could be a parent's or a baby's. */
async function fedLives(student: Student, species: Species, otherPeriod: number): Promise<FedLife[]> {
  const stock = { [species]: 1, [FOOD[species]]: 1 };
  const starvation = { ...both(otherPeriod), [species]: 6 };
  const lives: FedLife[] = [];
  for (let run = 0; run < 24 && lives.length < 6; run++) {
    const film = await play(student, { size: [3, 3], stock, starvation }, 15);
    const [meal, end] = [mealsIn(film, species).at(-1)?.number ?? 0, extinction(film, species)];
    if (meal > 1 && end > meal) lives.push({ meal, end });
  }
  return lives;
}

export async function whyMealsMislead(student: Student, species: Species): Promise<Finding> {
  const lives = await fedLives(student, species, LONG);
  const lastFor = (turns: number, among = lives): boolean =>
    shareOf(among, ({ meal, end }) => end === meal + turns) > 0.8;
  if (lives.length < 3 || lastFor(6)) return undefined;

  const unfed = await play(student, { size: [3, 3], stock: { [species]: 1 }, starvation: both(6) }, 7);
  if (extinction(unfed, species) === Infinity) return "unclear";
  const endsUnmoved = shareOf(lives, ({ end }) => end <= extinction(unfed, species)) > 0.8;
  const isOffByOne = lastFor(5) || lastFor(7);
  if (endsUnmoved && isOffByOne) return "unclear";
  if (endsUnmoved) return "eating-does-not-end-hunger";
  if (isOffByOne) return "meal-is-a-turn-off";

  const end = agreed(lives.map((life) => life.end));
  if (end !== Infinity) return end === undefined ? "unclear" : "meals-add-up";
  return lastFor(9, await fedLives(student, species, 9)) ? "other-species-starvation-period" : "unclear";
}

/** With a period of 1 every meal comes in the last turn. */
export async function whyLastMealIsLost(student: Student, species: Species): Promise<Finding> {
  const stock = { [species]: 1, [FOOD[species]]: 5 };
  const setup: Setup = { size: [3, 3], stock, starvation: { ...both(LONG), [species]: 1 } };
  const films = await playOften(student, setup, 1, 16);
  const fed = films.filter((film) => film.isSettled && mealsIn(film, species).length > 0);
  const starves = (film: Film): boolean => extinction(film, species) === 1;
  // One that is removed before it moves is never seen to eat.
  const isLost =
    fed.length > 1 ? fed.every(starves) : films.every(starves) && (await eatsAtAll(student, species));
  return isLost ? "starves-despite-a-last-meal" : undefined;
}

/** For fish that starve on time when they have no babies. */
export async function whyFamiliesStarveWrongly(student: Student, species: Species): Promise<Finding> {
  const period = 7;
  const starvation = { ...both(period), [OTHER[species]]: 3 };
  const setup: Setup = { size: [5, 5], stock: { [species]: 1 }, gestation: both(5), starvation };
  const born = (film: Film): number => birthsIn(film, species)[0];
  // After a first birth in turn 2, the next would come in the turn in which the parent starves.
  const films = (await playOften(student, setup, 12, 8)).filter(
    (film) => born(film) <= 5 && born(film) !== 2,
  );
  if (films.length < 3) return undefined;

  const mostly = (test: (film: Film) => boolean): boolean => shareOf(films, test) > 0.6;
  const lostIn = (film: Film, turn: number): number => -gain(film.turns[turn - 1], species);
  const babiesLostIn = (film: Film, turn: number): number => lostIn(film, turn) - (turn === period ? 1 : 0);
  if (mostly((film) => extinction(film, species) === period)) return "baby-inherits-hunger";
  if (films.every((film) => firstLoss(film, species) > period)) return "birth-ends-parents-hunger";
  if (mostly((film) => babiesLostIn(film, born(film) + period - 1) > 0)) return "baby-acts-at-once";
  return films.every((film) => babiesLostIn(film, born(film) + period) <= 0)
    ? "baby-starves-at-the-wrong-time"
    : undefined;
}
