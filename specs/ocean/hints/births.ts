// Why babies come at the wrong time, or in the wrong place.

import { birthsIn, gain, strays, vacated } from "../watching/changes";
import { OTHER, type Species } from "../watching/kinds";
import type { Recording, Student, Turn } from "../watching/recording";
import { both, type Setup } from "../watching/setup";
import { type Finding, firstLoss, play, playOften, shareOf, turnsOf } from "./experiments";

/** The family of one placed fish. An event that never happened has the turn Infinity. */
interface Family {
  recording: Recording;
  firstBirth: number;
  /** From the first birth to the next two, which should be the parent's and the baby's. */
  waits: [number, number];
}

function familyIn(recording: Recording, species: Species): Family {
  const [firstBirth = Infinity, ...later] = birthsIn(recording, species);
  const waitFor = (index: number): number => (index < later.length ? later[index] - firstBirth : Infinity);
  return { recording, firstBirth, waits: [waitFor(0), waitFor(1)] };
}

async function familiesOf(student: Student, species: Species, own: number, other: number): Promise<Family[]> {
  const gestation = { ...both(other), [species]: own };
  const recordings = await playOften(student, { size: [4, 4], stock: { [species]: 1 }, gestation }, 16, 10);
  return recordings.map((recording) => familyIn(recording, species));
}

/** The families whose first birth left a fish outside the two cells of a move. */
function scatteredAmong(families: Family[], species: Species): Family[] {
  const isAstray = (turn: Turn): boolean => strays(turn, species).length > 0;
  const turns = turnsOf(families.map(({ recording }) => recording));
  const straysAnyway = turns.some((turn) => gain(turn, species) === 0 && isAstray(turn));
  return families.filter(({ recording, firstBirth }) => {
    const turn = recording.turns.at(firstBirth - 1);
    return turn && (vacated(turn, species).length > 0 || (isAstray(turn) && !straysAnyway));
  });
}

/** Being blocked only makes a fish wait longer, so the shortest waits show its real period. */
function shortestWaits(families: Family[]): number[] {
  return [0, 1].map((index) => Math.min(...families.map(({ waits }) => waits[index])));
}

/** Returns undefined only if a family with room to move breeds correctly. */
export async function whyBreedsWrongly(student: Student, species: Species): Promise<Finding> {
  const stock = { [species]: 1, [OTHER[species]]: 0 };
  const { turns } = await play(student, { size: [4, 4], stock, gestation: both(3) }, 8);
  if (turns.some((turn) => gain(turn, OTHER[species]) > 0)) return "baby-of-the-wrong-species";

  const [quick, slow] = [await familiesOf(student, species, 3, 5), await familiesOf(student, species, 5, 3)];
  const [quickFirst, slowFirst] = [quick, slow].map((all) =>
    Math.min(...all.map(({ firstBirth }) => firstBirth)),
  );
  if (quickFirst > 3 && quickFirst === slowFirst) {
    const long = await play(student, { size: [3, 3], stock: { [species]: 1 }, gestation: both(3) }, 120);
    return birthsIn(long, species).length > 0 ? "gestation-setting-ignored" : "never-gives-birth";
  }
  const scattered = scatteredAmong(slow, species);
  if (scattered.length > 0) {
    const [wait] = shortestWaits(scattered);
    return wait === 4 ? "baby-acts-at-once" : wait === 5 ? "baby-ends-in-the-wrong-cell" : "unclear";
  }

  const [quickWaits, slowWaits] = [shortestWaits(quick), shortestWaits(slow)];
  const isRegular = shareOf(slow, ({ waits }) => waits[0] === slowWaits[0]) >= 0.5;
  if (!isRegular) return "unclear";
  if (quickWaits[0] === 1 && slowWaits[0] === 1) return "still-due-after-a-birth";
  const pattern = `${quickWaits.join()} ${slowWaits.join()}`;
  if (pattern === "3,3 5,5") {
    if (quickFirst === 5 && slowFirst === 3) return "other-species-gestation-period";
    return quickFirst <= 3 && slowFirst <= 5 ? undefined : "unclear";
  }
  if (quickWaits.join() === slowWaits.join() && quickWaits[0] < Infinity) return "gestation-setting-ignored";
  const meanings: Record<string, Finding> = {
    "4,4 6,6": "gives-birth-a-turn-late",
    "2,2 4,4": "gives-birth-a-turn-early",
    "5,5 3,3": "other-species-gestation-period",
    "3,6 5,10": "gives-birth-only-once",
    "2,3 4,5": "baby-acts-at-once",
  };
  const isOneOnTime = quickWaits.includes(3) && slowWaits.includes(5);
  return meanings[pattern] ?? (isOneOnTime ? "parent-and-baby-out-of-step" : "unclear");
}

/** For a lone fish that has had a second baby, or a grandchild, although its period was LONG. */
export async function whyBreedsBeforeDue(student: Student, species: Species): Promise<Finding> {
  const recordings = await playOften(student, { size: [5, 5], stock: { [species]: 1 } }, 24, 6);
  if (turnsOf(recordings).every((turn) => vacated(turn, species).length === 0)) return "leaves-a-fish-behind";
  const families = recordings.map((recording) => familyIn(recording, species));
  const [wait] = shortestWaits(families);
  if (wait === Infinity || shareOf(families, ({ waits }) => waits[0] === wait) < 0.5) return undefined;
  return wait === 1 ? "still-due-after-a-birth" : "gestation-setting-ignored";
}

/** Babies that replace hungry fish delay the turn in which a full ocean first loses fish. */
export async function whyFullOceansLast(student: Student, species: Species): Promise<Finding> {
  const packed: Setup = { size: [3, 3], stock: { [species]: 9 }, starvation: both(4) };
  const shrinksIn = async (setup: Setup): Promise<number[]> =>
    (await playOften(student, setup, 8, 6)).map((recording) => firstLoss(recording, species));
  const [barren, breeding] = [await shrinksIn(packed), await shrinksIn({ ...packed, gestation: both(1) })];
  return Math.max(...breeding) > Math.max(...barren) ? "birth-without-room" : undefined;
}
