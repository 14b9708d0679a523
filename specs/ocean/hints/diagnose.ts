// Finds the probable cause of a broken rule. A rule can be broken in several ways, and one mistake can break several
// rules. So each rule has a list of diagnoses, and the first that an experiment confirms gives the hint.

import type { Hint } from "plumbline";
import { FISH, type Kind, KINDS, type Species } from "../watching/kinds";
import type { CallFailed } from "../watching/record";
import type { Student } from "../watching/recording";
import type { Rule } from "../watching/rules";
import { RuleBroken } from "../watching/violation";
import { whyNotHalf, whyOvergrown } from "./algae";
import { whyAlgaeChange, whyGoesWrong, whyLandsFarAway, whyLoneFishFail, whyNeverCrosses } from "./alone";
import { whyBreedsWrongly, whyFullOceansLast } from "./births";
import { whyCallFailed } from "./crashes";
import { type Finding, firstFinding } from "./experiments";
import { HINTS, type Misconception } from "./hints";
import * as hunger from "./hunger";
import { whyBigFishAffectAlgae, whyBigFishVanish, whyCrowdsShrink, whyFoodIsLeft } from "./meeting";
import { whyOnlyInRectangles } from "./moving";
import * as stocking from "./stocking";

export async function hintFor(student: Student, failure: RuleBroken | CallFailed): Promise<Hint | undefined> {
  const search =
    failure instanceof RuleBroken
      ? firstFinding(diagnosesFor(failure), (diagnosis) => diagnosis(student))
      : whyCallFailed(student, failure);
  // The ocean may also fail during an experiment. The check's failure is then reported without a hint.
  const finding = await search.catch(() => undefined);
  return finding && finding !== "unclear" ? { misconception: finding, hint: HINTS[finding] } : undefined;
}

type Diagnosis = (student: Student) => Promise<Finding>;

/** Each diagnosis in order, for each of the kinds. */
function each<K extends Kind>(
  kinds: K[],
  ...diagnoses: ((student: Student, kind: K) => Promise<Finding>)[]
): Diagnosis[] {
  return diagnoses.flatMap((diagnosis) =>
    kinds.map((kind) => (student: Student) => diagnosis(student, kind)),
  );
}

/** The fallback, for when no earlier diagnosis applies. */
function otherwise(finding: Misconception | undefined): Diagnosis {
  return () => Promise.resolve(finding);
}

function diagnosesFor(broken: RuleBroken): Diagnosis[] {
  const { recording } = broken;
  const { rule, turn } = broken.violation;
  const { size, growth, starvation } = recording.setup;
  const kinds = kindsIn(broken);
  const fish = FISH.filter((species) => kinds.includes(species));

  const basics = each(fish, whyLoneFishFail);
  const axes = size[0] === size[1] ? [] : each(kinds, whyOnlyInRectangles);
  const placing = [...each(kinds, stocking.whyMisplaced), ...axes, ...each(kinds, stocking.whyRefused)];
  const eater = fish.slice(0, 1);
  const fasting = [...basics, ...each(eater, whyCrowdsShrink, hunger.whyStarvesWrongly)];
  const meals = [whyAlgaeChange, ...each(eater, hunger.whyMealsMislead, hunger.whyLastMealIsLost)];
  const starving = [
    ...fasting,
    ...(kinds.length > 1 ? meals : each(eater, hunger.whyBlockedFishLast, whyFullOceansLast)),
    ...each(eater, hunger.whyFamiliesStarveWrongly),
  ];
  const breeding = [...basics, ...each(fish, whyCrowdsShrink, whyBreedsWrongly, whyFullOceansLast)];
  const wasCrowded = turn && turn.number > 1 && fish.some((species) => turn.before[species].length > 1);
  // A fish that dies too early leaves an empty cell, just like one that moves and has no baby.
  const untimelyDeaths = each(fish, hunger.whyStarvesWrongly);
  const timing = [
    ...breeding,
    ...each(fish, whyLandsFarAway),
    ...(wasCrowded ? untimelyDeaths : []),
    otherwise(wasCrowded ? "blocked-fish-loses-its-timing" : undefined),
  ];
  const spreading =
    fish.length > 0
      ? [...basics, ...each(fish, whyOvergrown)]
      : [...each(kinds, whyGoesWrong), ...(growth === 0.5 ? [whyNotHalf] : [])];

  const byRule: Record<Rule, Diagnosis[]> = {
    startsEmpty: placing,
    replaces: placing,
    cell: placing,
    refuses: [
      otherwise(
        turn?.call?.returned
          ? stocking.whyNotRefused(recording, turn.call.restock)
          : "changes-before-refusing",
      ),
    ],
    randomPlaces: [...each(kinds, stocking.whyNotRandom), ...axes],
    counts: diagnosesForMiscount(broken, fish),
    moves: [...basics, ...each(fish, whyGoesWrong), ...axes],
    wraps: [...basics, ...each(kinds, whyNeverCrosses)],
    blocked: [
      ...basics,
      ...each(fish, whyCrowdsShrink),
      ...(fish.length > 1 ? each(["big"], whyBigFishVanish, whyFoodIsLeft) : []),
    ],
    bigEats: [...basics, ...each(["big"], whyBigFishVanish, whyFoodIsLeft)],
    littleEats: [...basics, whyAlgaeChange, ...each(["little"], whyFoodIsLeft)],
    leavesAlgae: [...basics, whyAlgaeChange, stocking.whyAlgaeAreOverlooked, whyBigFishAffectAlgae],
    starves: starving,
    meal: starving,
    ageless: [...each(fish, hunger.whyDiesOfAge), ...basics],
    feedsParent: [...starving, ...each(eater, whyBreedsWrongly), otherwise("parent-misses-its-meal")],
    baby: starvation ? starving : breeding,
    due: timing,
    birth: timing,
    noRoom: breeding,
    staysDue: [
      ...basics,
      ...each(fish, whyCrowdsShrink, whyFullOceansLast),
      ...untimelyDeaths,
      otherwise("blocked-fish-loses-its-timing"),
    ],
    spreads: spreading,
    newAlga: spreading,
  };
  return byRule[rule];
}

function diagnosesForMiscount({ violation: { miscounted, turn } }: RuleBroken, fish: Species[]): Diagnosis[] {
  const kinds = KINDS.filter((kind) => kind === miscounted);
  const whenStill = [
    ...each(kinds, stocking.whyMisplaced, stocking.whyMiscounted),
    ...(miscounted === "algae" && fish.includes("big") ? [stocking.whyAlgaeAreOverlooked] : []),
  ];
  if (!turn) return whenStill;
  if (turn.call) return [...whenStill, otherwise("count-wrong-after-restocking")];
  // A fish that another mistake loses or copies can make a correct count look wrong.
  return [
    ...whenStill,
    ...each(
      fish.filter((species) => species === miscounted),
      whyLoneFishFail,
      whyCrowdsShrink,
      whyFullOceansLast,
    ),
    ...(fish.length > 1 ? [whyBigFishVanish] : []),
    otherwise("count-drifts-from-the-grid"),
  ];
}

/** The kinds that could be at fault: the one being replaced, or else those that were placed. */
function kindsIn({ recording: { setup }, violation: { turn } }: RuleBroken): Kind[] {
  if (turn?.call) return [turn.call.restock[0]];
  const named = KINDS.filter((kind) => kind in setup.stock);
  const placed = named.filter((kind) => setup.stock[kind] !== 0);
  return placed.length > 0 ? placed : named;
}
