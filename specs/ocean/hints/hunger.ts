// Why fish starve at the wrong time. A placed fish may have a baby in turn 1, which then outlives it by a turn.

import { birthsIn, gain } from "../watching/changes";
import { eatsAtAll, mealsIn } from "../watching/hunger";
import { FOOD, OTHER, type Species } from "../watching/kinds";
import type { Recording, Student } from "../watching/recording";
import { both, LONG, OLD_AGE, type Setup } from "../watching/setup";
import { commonValue, extinction, type Finding, firstLoss, play, playOften, shareOf } from "./experiments";

/** How long a placed fish lasts without food, if that is always the same. More than 10 turns counts as Infinity. */
async function lifeOf(
  student: Student,
  species: Species,
  own: number,
  other: number,
): Promise<number | undefined> {
  const starvation = { ...both(other), [species]: own };
  const recordings = await playOften(student, { size: [3, 3], stock: { [species]: 1 }, starvation }, 10, 4);
  const lives = recordings.map((recording) => firstLoss(recording, species));
  // A baby that is born by chance may outlive it by more, but not in every recording.
  const diesOut = recordings.some(
    (recording, index) => lives[index] >= 10 || extinction(recording, species) <= lives[index] + 1,
  );
  return diesOut ? commonValue(lives) : undefined;
}

export async function whyStarvesWrongly(student: Student, species: Species): Promise<Finding> {
  const [short, long] = [await lifeOf(student, species, 4, 7), await lifeOf(student, species, 7, 4)];
  if (short === undefined || long === undefined) return "unclear";
  if (short === long) {
    const recording = await play(student, { size: [3, 3], stock: { [species]: 1 }, starvation: both(4) }, 40);
    return firstLoss(recording, species) === Infinity ? "never-starves" : "starvation-setting-ignored";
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
export async function whyDiesWithoutStarving(student: Student, species: Species): Promise<Finding> {
  const recordings = await playOften(student, { size: [5, 5], stock: { [species]: 1 } }, 24, 8);
  const lives = recordings.map((recording) => firstLoss(recording, species));
  // A birth in the same turn can hide a death.
  const life = lives.find((each) => shareOf(lives, (other) => other === each) >= 0.75);
  if (life === undefined || life === Infinity) return undefined;
  if (life > 1) {
    const usesPeriod = life > 4 && (await lifeOf(student, species, 4, 4)) === 4;
    return usesPeriod ? "dies-of-old-age" : "starvation-setting-ignored";
  }
  // A fish that is lost by moving would survive in a full ocean.
  const packed = await play(student, { size: [3, 3], stock: { [species]: 9 } }, 1);
  return extinction(packed, species) === 1 ? "starves-at-once" : undefined;
}

/** For a lone fish that has died although its period was LONG, perhaps later than any other experiment looks. */
export async function whyDiesOfAge(student: Student, species: Species): Promise<Finding> {
  const recordings = await playOften(student, { size: [3, 3], stock: { [species]: 1 } }, OLD_AGE, 3);
  const lives = recordings.map((recording) => firstLoss(recording, species));
  const isAlwaysThen = commonValue(lives) !== undefined && lives[0] < Infinity;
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

/**
 * The lives of fish with a period of 6 that found their one meal. Meals in turn 1 are skipped, since a parent or a
 * baby could have eaten them.
 */
async function fedLives(student: Student, species: Species, otherPeriod: number): Promise<FedLife[]> {
  const stock = { [species]: 1, [FOOD[species]]: 1 };
  const starvation = { ...both(otherPeriod), [species]: 6 };
  const lives: FedLife[] = [];
  for (let run = 0; run < 24 && lives.length < 6; run++) {
    const recording = await play(student, { size: [3, 3], stock, starvation }, 15);
    const [meal, end] = [mealsIn(recording, species).at(-1)?.number ?? 0, extinction(recording, species)];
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

  const end = commonValue(lives.map((life) => life.end));
  if (end !== Infinity) return end === undefined ? "unclear" : "meals-add-up";
  return lastFor(9, await fedLives(student, species, 9)) ? "other-species-starvation-period" : "unclear";
}

/** With a period of 1 every meal comes in the last turn. */
export async function whyLastMealIsLost(student: Student, species: Species): Promise<Finding> {
  const stock = { [species]: 1, [FOOD[species]]: 5 };
  const setup: Setup = { size: [3, 3], stock, starvation: { ...both(LONG), [species]: 1 } };
  const recordings = await playOften(student, setup, 1, 16);
  const fed = recordings.filter((recording) => recording.isSettled && mealsIn(recording, species).length > 0);
  const starves = (recording: Recording): boolean => extinction(recording, species) === 1;
  // One that is removed before it moves is never seen to eat.
  const isLost =
    fed.length > 1 ? fed.every(starves) : recordings.every(starves) && (await eatsAtAll(student, species));
  return isLost ? "starves-despite-a-last-meal" : undefined;
}

/** For fish that starve on time when they have no babies. */
export async function whyFamiliesStarveWrongly(student: Student, species: Species): Promise<Finding> {
  const period = 7;
  const starvation = { ...both(period), [OTHER[species]]: 3 };
  const setup: Setup = { size: [5, 5], stock: { [species]: 1 }, gestation: both(5), starvation };
  const born = (recording: Recording): number => birthsIn(recording, species)[0];
  // After a first birth in turn 2, the next would come in the turn in which the parent starves.
  const recordings = (await playOften(student, setup, 12, 8)).filter(
    (recording) => born(recording) <= 5 && born(recording) !== 2,
  );
  if (recordings.length < 3) return undefined;

  const mostly = (test: (recording: Recording) => boolean): boolean => shareOf(recordings, test) > 0.6;
  const lostIn = (recording: Recording, turn: number): number => -gain(recording.turns[turn - 1], species);
  const babiesLostIn = (recording: Recording, turn: number): number =>
    lostIn(recording, turn) - (turn === period ? 1 : 0);
  if (mostly((recording) => extinction(recording, species) === period)) return "baby-inherits-hunger";
  if (recordings.every((recording) => firstLoss(recording, species) > period))
    return "birth-ends-parents-hunger";
  if (mostly((recording) => babiesLostIn(recording, born(recording) + period - 1) > 0))
    return "baby-acts-at-once";
  return recordings.every((recording) => babiesLostIn(recording, born(recording) + period) <= 0)
    ? "baby-starves-at-the-wrong-time"
    : undefined;
}
