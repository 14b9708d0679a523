// Diagnoses a creature that is alone in the ocean. These run first, since such a mistake would confuse every other
// experiment.

import { gain, reached, strays, vacated } from "../watching/changes";
import type { Kind, Species } from "../watching/kinds";
import type { Student, Turn } from "../watching/recording";
import { whySpreadsWrongly } from "./algae";
import { whyBreedsBeforeDue, whyBreedsWrongly } from "./births";
import { type Finding, firstLoss, play, tripsOf } from "./experiments";
import { whyDiesWithoutStarving } from "./hunger";
import { whyCrowdsShrink } from "./meeting";
import { whyActsAgain, whyWrongCell, whyConfined, whyLost, whyStill, whyWalledIn } from "./moving";
import { whyMisplaced } from "./stocking";

/** Follows a fish that never starves, and is due at most once. */
export async function whyLoneFishFail(student: Student, species: Species): Promise<Finding> {
  const recording = await play(student, { size: [5, 5], stock: { [species]: 1 } }, 24);
  const { start, turns } = recording;
  if (start[species].length !== 1) return (await whyMisplaced(student, species)) ?? "unclear";

  const dies = firstLoss(recording, species) < Infinity;
  if (dies || turns.some((turn) => strays(turn, species).length > 0)) {
    const trips = await tripsOf(student, species);
    const finding = whyLost(trips, species) ?? (await whyActsAgain(student, species, trips));
    if (finding) return finding;
  }
  if (dies)
    return (
      (await whyDiesWithoutStarving(student, species)) ??
      (await whyCrowdsShrink(student, species)) ??
      "unclear"
    );
  if (turns.some(({ after }) => after[species].length > 2))
    return (await whyBreedsBeforeDue(student, species)) ?? "unclear";
  if (gain(turns[0], species) > 0 && vacated(turns[0], species).length > 0)
    return whyBreedsWrongly(student, species);
  const stops = turns.slice(2).every((turn) => reached(turn, species).length === 0);
  return stops ? whyStill(student, species) : undefined;
}

/** Algae that come or go under a probability of 0 make it look as if fish had eaten them, or left them. */
export async function whyAlgaeChange(student: Student): Promise<Finding> {
  const { turns } = await play(student, { size: [4, 4], stock: { algae: 6 } }, 8);
  const changes = turns.some((turn) => reached(turn, "algae").length + vacated(turn, "algae").length > 0);
  return changes ? ((await whyGoesWrong(student, "algae")) ?? "unclear") : undefined;
}

export async function whyGoesWrong(student: Student, kind: Kind): Promise<Finding> {
  return whyTripsGoWrong(student, kind, await tripsOf(student, kind));
}

export async function whyNeverCrosses(student: Student, kind: Kind): Promise<Finding> {
  const trips = await tripsOf(student, kind);
  return (await whyTripsGoWrong(student, kind, trips)) ?? whyWalledIn(trips, kind);
}

/**
 * A fish that lands far away looks like a baby born there. Diagonal moves are skipped, since the checks of births
 * allow them.
 */
export async function whyLandsFarAway(student: Student, species: Species): Promise<Finding> {
  const finding = whyWrongCell(await tripsOf(student, species), species);
  return finding === "moves-diagonally" ? undefined : finding;
}

async function whyTripsGoWrong(student: Student, kind: Kind, trips: Turn[]): Promise<Finding> {
  const ofItsKind =
    kind === "algae"
      ? await whySpreadsWrongly(student, trips)
      : (whyLost(trips, kind) ?? (await whyActsAgain(student, kind, trips)));
  return ofItsKind ?? whyWrongCell(trips, kind) ?? whyConfined(trips, kind);
}
