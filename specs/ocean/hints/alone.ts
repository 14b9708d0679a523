// What goes wrong for a creature that has the ocean to itself. It would upset every other experiment too, so
// these come first.

import { gain, reached, strays, vacated } from "../watching/changes";
import type { Kind, Species } from "../watching/kinds";
import type { Student, Turn } from "../watching/recording";
import { whySpreadsWrongly } from "./algae";
import { whyBreedsUnbidden, whyBreedsWrongly } from "./births";
import { type Finding, firstLoss, play, tripsOf } from "./experiments";
import { whyDiesUnstarved } from "./hunger";
import { whyCrowdsThin } from "./meeting";
import { whyActsAgain, whyAstray, whyConfined, whyLost, whyStill, whyWalledIn } from "./moving";
import { whyMisplaced } from "./stocking";

/** Follows one that is never hungry, and is due once at most. */
export async function whyLoneFishFail(student: Student, species: Species): Promise<Finding> {
  const film = await play(student, { size: [5, 5], stock: { [species]: 1 } }, 24);
  const { start, turns } = film;
  if (start[species].length !== 1) return (await whyMisplaced(student, species)) ?? "unclear";

  const dies = firstLoss(film, species) < Infinity;
  if (dies || turns.some((turn) => strays(turn, species).length > 0)) {
    const trips = await tripsOf(student, species);
    const finding = whyLost(trips, species) ?? (await whyActsAgain(student, species, trips));
    if (finding) return finding;
  }
  if (dies)
    return (await whyDiesUnstarved(student, species)) ?? (await whyCrowdsThin(student, species)) ?? "unclear";
  if (turns.some(({ after }) => after[species].length > 2))
    return (await whyBreedsUnbidden(student, species)) ?? "unclear";
  if (gain(turns[0], species) > 0 && vacated(turns[0], species).length > 0)
    return whyBreedsWrongly(student, species);
  const stops = turns.slice(2).every((turn) => reached(turn, species).length === 0);
  return stops ? whyStill(student, species) : undefined;
}

/** Algae that come or go under a probability of 0 make it look as if fish had eaten them, or left them. */
export async function whyAlgaeStir(student: Student): Promise<Finding> {
  const { turns } = await play(student, { size: [4, 4], stock: { algae: 6 } }, 8);
  const stirs = turns.some((turn) => reached(turn, "algae").length + vacated(turn, "algae").length > 0);
  return stirs ? ((await whyGoesWrong(student, "algae")) ?? "unclear") : undefined;
}

export async function whyGoesWrong(student: Student, kind: Kind): Promise<Finding> {
  return whyTripsGoWrong(student, kind, await tripsOf(student, kind));
}

export async function whyNeverCrosses(student: Student, kind: Kind): Promise<Finding> {
  const trips = await tripsOf(student, kind);
  return (await whyTripsGoWrong(student, kind, trips)) ?? whyWalledIn(trips, kind);
}

/** A fish that lands far off looks like a baby that was born there. The checks of births allow for a corner. */
export async function whyLandsAfar(student: Student, species: Species): Promise<Finding> {
  const finding = whyAstray(await tripsOf(student, species), species);
  return finding === "moves-diagonally" ? undefined : finding;
}

async function whyTripsGoWrong(student: Student, kind: Kind, trips: Turn[]): Promise<Finding> {
  const ofItsKind =
    kind === "algae"
      ? await whySpreadsWrongly(student, trips)
      : (whyLost(trips, kind) ?? (await whyActsAgain(student, kind, trips)));
  return ofItsKind ?? whyAstray(trips, kind) ?? whyConfined(trips, kind);
}
