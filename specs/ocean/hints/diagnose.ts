// From a broken rule to its probable cause. A rule can be broken in several ways, and one mistake can break
// several rules. So each rule has its suspects, and the first that a further experiment confirms is named.

import type { Hint } from "plumbline";
import { Broken } from "../watching/breach";
import type { CutShort } from "../watching/film";
import { FISH, type Kind, KINDS, type Species } from "../watching/kinds";
import type { Student } from "../watching/recording";
import type { Rule } from "../watching/rules";
import { whyNotHalf, whyOvergrown } from "./algae";
import { whyAlgaeStir, whyGoesWrong, whyLandsAfar, whyLoneFishFail, whyNeverCrosses } from "./alone";
import { whyBreedsWrongly, whyFullOceansLast } from "./births";
import { whyCutShort } from "./crashes";
import { type Finding, firstFinding } from "./experiments";
import { HINTS, type Misconception } from "./hints";
import * as hunger from "./hunger";
import { whyBigFishMindAlgae, whyBigFishVanish, whyCrowdsThin, whyFoodIsLeft } from "./meeting";
import { whyOnlyInOblongs } from "./moving";
import * as stocking from "./stocking";

export async function hintFor(student: Student, failure: Broken | CutShort): Promise<Hint | undefined> {
  const search =
    failure instanceof Broken
      ? firstFinding(suspectsOf(failure), (suspect) => suspect(student))
      : whyCutShort(student, failure);
  // An ocean may fail in an experiment as well. The check's own failure stands, without a hint.
  const finding = await search.catch(() => undefined);
  return finding && finding !== "unclear" ? { misconception: finding, hint: HINTS[finding] } : undefined;
}

type Suspect = (student: Student) => Promise<Finding>;

/** Each diagnosis in order, for each of the kinds. */
function each<K extends Kind>(
  kinds: K[],
  ...diagnoses: ((student: Student, kind: K) => Promise<Finding>)[]
): Suspect[] {
  return diagnoses.flatMap((diagnosis) =>
    kinds.map((kind) => (student: Student) => diagnosis(student, kind)),
  );
}

/** What the failure itself shows, once the suspects before it are cleared. */
function otherwise(finding: Misconception | undefined): Suspect {
  return () => Promise.resolve(finding);
}

function suspectsOf(broken: Broken): Suspect[] {
  const { film } = broken;
  const { rule, turn } = broken.breach;
  const { size, growth, starvation } = film.setup;
  const kinds = kindsIn(broken);
  const fish = FISH.filter((species) => kinds.includes(species));

  const basics = each(fish, whyLoneFishFail);
  const axes = size[0] === size[1] ? [] : each(kinds, whyOnlyInOblongs);
  const placing = [...each(kinds, stocking.whyMisplaced), ...axes, ...each(kinds, stocking.whyRefused)];
  const eater = fish.slice(0, 1);
  const fasting = [...basics, ...each(eater, whyCrowdsThin, hunger.whyFastEndsWrongly)];
  const meals = [whyAlgaeStir, ...each(eater, hunger.whyMealsMislead, hunger.whyLastMealIsLost)];
  const starving = [
    ...fasting,
    ...(kinds.length > 1 ? meals : each(eater, hunger.whyBlockedFishLast, whyFullOceansLast)),
    ...each(eater, hunger.whyFamiliesStarveWrongly),
  ];
  const breeding = [...basics, ...each(fish, whyCrowdsThin, whyBreedsWrongly, whyFullOceansLast)];
  const wasCrowded = turn && turn.number > 1 && fish.some((species) => turn.before[species].length > 1);
  // A fish that dies when it should not leaves a cell empty, as one does that moves and has no baby.
  const untimelyDeaths = each(fish, hunger.whyFastEndsWrongly);
  const timing = [
    ...breeding,
    ...each(fish, whyLandsAfar),
    ...(wasCrowded ? untimelyDeaths : []),
    otherwise(wasCrowded ? "blocked-fish-loses-its-timing" : undefined),
  ];
  const spreading =
    fish.length > 0
      ? [...basics, ...each(fish, whyOvergrown)]
      : [...each(kinds, whyGoesWrong), ...(growth === 0.5 ? [whyNotHalf] : [])];

  const byRule: Record<Rule, Suspect[]> = {
    startsEmpty: placing,
    replaces: placing,
    cell: placing,
    refuses: [
      otherwise(
        turn?.call?.returned ? stocking.whyNotRefused(film, turn.call.restock) : "changes-before-refusing",
      ),
    ],
    randomPlaces: [...each(kinds, stocking.whyNotRandom), ...axes],
    counts: suspectsOfMiscounting(broken, fish),
    moves: [...basics, ...each(fish, whyGoesWrong), ...axes],
    wraps: [...basics, ...each(kinds, whyNeverCrosses)],
    blocked: [
      ...basics,
      ...each(fish, whyCrowdsThin),
      ...(fish.length > 1 ? each(["big"], whyBigFishVanish, whyFoodIsLeft) : []),
    ],
    bigEats: [...basics, ...each(["big"], whyBigFishVanish, whyFoodIsLeft)],
    littleEats: [...basics, whyAlgaeStir, ...each(["little"], whyFoodIsLeft)],
    leavesAlgae: [...basics, whyAlgaeStir, stocking.whyAlgaeAreOverlooked, whyBigFishMindAlgae],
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
      ...each(fish, whyCrowdsThin, whyFullOceansLast),
      ...untimelyDeaths,
      otherwise("blocked-fish-loses-its-timing"),
    ],
    spreads: spreading,
    newAlga: spreading,
  };
  return byRule[rule];
}

function suspectsOfMiscounting({ breach: { miscounted, turn } }: Broken, fish: Species[]): Suspect[] {
  const kinds = KINDS.filter((kind) => kind === miscounted);
  const whenStill = [
    ...each(kinds, stocking.whyMisplaced, stocking.whyMiscounted),
    ...(miscounted === "algae" && fish.includes("big") ? [stocking.whyAlgaeAreOverlooked] : []),
  ];
  if (!turn) return whenStill;
  if (turn.call) return [...whenStill, otherwise("count-wrong-after-restocking")];
  // A fish that is lost or copied by another mistake upsets a count that is kept well.
  return [
    ...whenStill,
    ...each(
      fish.filter((species) => species === miscounted),
      whyLoneFishFail,
      whyCrowdsThin,
      whyFullOceansLast,
    ),
    ...(fish.length > 1 ? [whyBigFishVanish] : []),
    otherwise("count-drifts-from-the-grid"),
  ];
}

/** The kinds that can be to blame: the one being replaced, or else those that were placed. */
function kindsIn({ film: { setup }, breach: { turn } }: Broken): Kind[] {
  if (turn?.call) return [turn.call.restock[0]];
  const named = KINDS.filter((kind) => kind in setup.stock);
  const placed = named.filter((kind) => setup.stock[kind] !== 0);
  return placed.length > 0 ? placed : named;
}
