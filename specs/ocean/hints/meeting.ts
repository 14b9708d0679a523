// Why it goes wrong when a fish meets another fish, or algae.

import { distance, shared, without } from "../watching/cells";
import { gain, reached, vacated } from "../watching/changes";
import { FOOD, type Kind, type Species } from "../watching/kinds";
import type { Recording, Student, Turn } from "../watching/recording";
import type { Setup } from "../watching/setup";
import { type Finding, play, playOften, tripsOf, turnsOf } from "./experiments";
import { whyLost } from "./moving";

const small = (stock: Setup["stock"]): Setup => ({ size: [3, 3], stock });
const sharesACell = ({ after }: Turn): boolean => shared(after.big, after.little).length > 0;

/** Why fish disappear among others of the same size. */
export async function whyCrowdsShrink(student: Student, species: Species): Promise<Finding> {
  const loses = (turn: Turn): boolean => gain(turn, species) < 0;
  // In turn 1, babies may make up for the losses.
  const packed = turnsOf(await playOften(student, small({ [species]: 9 }), 3, 3));
  const crowded = turnsOf(await playOften(student, small({ [species]: 6 }), 3, 8));
  if (![...packed, ...crowded].some(loses)) return undefined;

  const trips = await tripsOf(student, species);
  if (trips.some(loses)) return whyLost(trips, species) ?? "unclear";
  if (packed.every(({ after }) => after[species].length === 0)) return "blocked-fish-are-dropped";
  return packed.some(loses) ? "fish-merge" : "two-fish-take-one-cell";
}

/**
 * If a big fish vanishes next to a little one, either the little one swam onto it, or the little one acted after
 * being eaten. Only the first can happen to a pair that starts apart, or whenever the little fish is surrounded.
 */
export async function whyBigFishVanish(student: Student): Promise<Finding> {
  const loses = (turn: Turn): boolean => gain(turn, "big") < 0;
  const mixed = turnsOf(await playOften(student, small({ big: 3, little: 4 }), 2, 12));
  if (mixed.some(sharesACell)) return (await whyFoodIsLeft(student, "big")) ?? "little-fish-enter-big-fish";
  if (!mixed.some(loses)) return undefined;
  const boxedIn = turnsOf(await playOften(student, small({ big: 8, little: 1 }), 1, 16));
  if (boxedIn.every(loses)) return "little-fish-enter-big-fish";

  // The usual number of big fish after a turn is two if a placed fish is due at once.
  const alone = turnsOf(await playOften(student, small({ big: 1 }), 1, 2));
  const usual = Math.min(...alone.map(({ after }) => after.big.length));
  let losses = 0;
  // A pair starts apart and collides in one recording of 32.
  for (let run = 0; run < 220; run++) {
    const { start, turns } = await play(student, small({ big: 1, little: 1 }), 1);
    if (turns[0].after.big.length >= usual) continue;
    if (distance(start.big[0], start.little[0]) > 1) return "little-fish-enter-big-fish";
    losses++;
  }
  return losses > 0 ? "eaten-fish-still-acts" : undefined;
}

/** Runs in which a lone fish starts surrounded by `ring`, so that its first move takes it onto one. */
async function surrounded(student: Student, species: Species, ring: Kind): Promise<Recording[]> {
  const recordings = await playOften(student, small({ [species]: 1, [ring]: 8 }), 2, 16);
  return recordings.filter(({ start }) => without(start[ring], start[species]).length === 8);
}

function staysPut(recordings: Recording[], kind: Kind): boolean {
  const isStill = (turn: Turn): boolean => reached(turn, kind).length + vacated(turn, kind).length === 0;
  return recordings.length > 0 && turnsOf(recordings).every(isStill);
}

export async function whyFoodIsLeft(student: Student, species: Species): Promise<Finding> {
  const food = FOOD[species];
  const recordings = await surrounded(student, species, food);
  const meals = recordings.map(({ turns }) => -gain(turns[0], food)).filter((eaten) => eaten > 0);
  const isStuck = staysPut(recordings, species);
  if (isStuck && meals.length === 0) return species === "big" ? "prey-blocks-big-fish" : "algae-block-fish";
  if (meals.length > 0) {
    return species === "little" && (isStuck || Math.max(...meals) > 1) ? "eats-without-moving" : undefined;
  }
  // For a few turns, babies could be filling the gaps.
  const { start, turns } = await play(student, small({ [species]: 1, [food]: 8 }), 20);
  const moves = turns.filter((turn) => reached(turn, species).length > 0);
  const { after } = turns[19];
  const isAllLeft = after.big.length + after[food].length >= start.big.length + start[food].length;
  return isAllLeft && moves.length > 9 ? "food-is-not-removed" : undefined;
}

export async function whyBigFishAffectAlgae(student: Student): Promise<Finding> {
  const recordings = await surrounded(student, "big", "algae");
  if (staysPut(recordings, "big")) return staysPut(recordings, "algae") ? "algae-block-fish" : undefined;
  const recording = await play(student, small({ big: 1, algae: 6 }), 16);
  const isByFish = (turn: Turn): boolean =>
    without(vacated(turn, "algae"), [...turn.before.big, ...turn.after.big]).length === 0;
  const isEaten = recording.turns.every(isByFish) && recording.turns[15].after.algae.length <= 4;
  return isEaten ? "big-fish-eat-algae" : undefined;
}
