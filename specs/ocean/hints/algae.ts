// Why algae spread too much, too little or to the wrong cells.

import { shared, touches } from "../watching/cells";
import { gain, reached, strays, vacated } from "../watching/changes";
import type { Species } from "../watching/kinds";
import type { Student, Turn } from "../watching/recording";
import { both, LONG, type Setup } from "../watching/setup";
import { commonValue, type Finding, playOften, shareOf, TRIPS, tripsOf, turnsOf } from "./experiments";
import { whyFoodIsLeft } from "./meeting";

const spreadShare = (trips: Turn[]): number => shareOf(trips, (trip) => reached(trip, "algae").length > 0);

async function shareUnder(student: Student, growth: number): Promise<number> {
  return spreadShare(await tripsOf(student, "algae", [3, 3], growth));
}

/** `trips` are those of a lone alga with a growth probability of 1. */
export async function whySpreadsWrongly(student: Student, trips: Turn[]): Promise<Finding> {
  if (trips.length < TRIPS) return "unclear";
  const [never, always] = [await shareUnder(student, 0), spreadShare(trips)];
  if (never > 0.5 && always === 0) return "growth-probability-reversed";
  if (never > 0.05) return Math.abs(always - never) < 0.3 ? "growth-probability-ignored" : "unclear";

  const left = trips.filter((trip) => vacated(trip, "algae").length > 0);
  if (left.length > 0)
    return shareOf(left, (trip) => gain(trip, "algae") === 0) > 0.5 ? "algae-move" : "unclear";
  if (always < 0.1) return "algae-hardly-spread";

  const bursts = trips.filter((trip) => gain(trip, "algae") > 1);
  if (bursts.length === 0) return undefined;
  const reachesFar = (trip: Turn): boolean =>
    trip.after.algae.some((cell) => !touches(trip.before.algae[0], cell));
  if (!trips.some(reachesFar)) {
    return shareOf(trips, (trip) => gain(trip, "algae") > 2) > 0.5 ? "algae-spread-all-round" : "unclear";
  }
  // A chain of new algae starts next to the first one, and its length varies.
  const startsBeside = (trip: Turn): boolean => gain(trip, "algae") > strays(trip, "algae").length;
  const areChains =
    bursts.every(startsBeside) && commonValue(trips.map((trip) => gain(trip, "algae"))) === undefined;
  return areChains ? "new-algae-spread-at-once" : "unclear";
}

/** For algae that are right under probabilities of 0 and 1, and known to be wrong under one half. */
export async function whyNotHalf(student: Student): Promise<Finding> {
  const [half, high] = [await shareUnder(student, 0.5), await shareUnder(student, 0.9)];
  if (half === high && (half === 0 || half === 1)) return "growth-probability-rounded";
  if (half === 0 || half === 1) return undefined;
  return high > 0.65 ? "growth-drawn-more-than-once" : undefined;
}

/** With one alga and one turn, so that a fish cannot have eaten one of two algae that share a cell. */
export async function whyOvergrown(student: Student, species: Species): Promise<Finding> {
  const coversFish = async (
    algae: number,
    growth: number,
    runs: number,
    gestation = LONG,
  ): Promise<boolean> => {
    const setup: Setup = { size: [3, 3], stock: { [species]: 1, algae }, growth, gestation: both(gestation) };
    const recordings = await playOften(student, setup, 1, runs);
    return turnsOf(recordings.filter(({ isSettled }) => isSettled)).some(
      ({ after }) => after[species].length === 0 || shared(after.algae, after.little).length > 0,
    );
  };
  if (await coversFish(4, 0, 24)) return whyFoodIsLeft(student, species);
  // If algae act first, the fish swims off the new alga, and only a baby stays on it.
  const spreadsOntoFish =
    (await coversFish(1, 1, 80)) || (!(await coversFish(4, 0, 12, 1)) && (await coversFish(1, 1, 80, 1)));
  return spreadsOntoFish ? "algae-spread-onto-fish" : undefined;
}
