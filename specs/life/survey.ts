// After a failure, a closer look at the student's code. It chooses a hint, and never changes a verdict.

import { withHint } from "plumbline";
import { aroundMiddle, type Example, MIDDLE, RULES, type Rule } from "./examples";
import { ALIVE, DEAD, framed, type Grid, turnsOf, valueAt } from "./grids";
import { hintOn, type Misconception } from "./hints";

export interface Batch {
  countNeighbors(argumentLists: readonly [Grid, number, number][]): Promise<number[]>;
  nextGeneration(argumentLists: readonly [Grid][]): Promise<Grid[]>;
}

/** The numbers of neighbours with which the student's cells come to life, and stay alive. */
interface Fates {
  born: number[];
  kept: number[];
}

const EXAMPLES: Example[] = Object.values(RULES).flat();
const PATTERNS = [
  ...new Map(EXAMPLES.flatMap(([before]) => turnsOf(before)).map((each) => [String(each), each])).values(),
];
const STEPS = Object.freeze(PATTERNS.map((pattern): [Grid] => [framed(pattern)]));
const COUNTS = Object.freeze(EXAMPLES.map(([before]): [Grid, number, number] => [framed(before), ...MIDDLE]));

/**
 * Runs a check, and if it fails, tries every example. That shows whether one of these rules is coded wrongly.
 * If none is, it leaves Plumbline enough answers to tell one wrong solution from another.
 */
export async function surveyIfFails(batch: Batch, rules: Rule[], body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    const fates = await fatesIn(batch).catch(() => undefined);
    throw withHint(error, hintOn(fates && rules.map((rule) => CAUSES[rule](fates)).find(Boolean)));
  }
}

/** Undefined unless the count is sound and decides each fate, so that the rules alone can be to blame. */
async function fatesIn(batch: Batch): Promise<Fates | undefined> {
  // Without a countNeighbors that answers, nextGeneration may still count by itself.
  const counts = await batch.countNeighbors(COUNTS).catch((): number[] => []);
  const results = await batch.nextGeneration(STEPS);
  if (counts.some((count, index) => count !== aroundMiddle(EXAMPLES[index][0]))) return undefined;
  if (results.some((grid) => ![DEAD, ALIVE].includes(valueAt(grid, MIDDLE)))) return undefined;

  const seen = PATTERNS.map((pattern, index) => ({
    wasAlive: valueAt(STEPS[index][0], MIDDLE) === ALIVE,
    neighbours: aroundMiddle(pattern),
    isAlive: valueAt(results[index], MIDDLE) === ALIVE,
  }));
  const numbersWhere = (wasAlive: boolean, isAlive: boolean): number[] => {
    const matching = seen.filter((each) => each.wasAlive === wasAlive && each.isAlive === isAlive);
    return [...new Set(matching.map(({ neighbours }) => neighbours))].sort();
  };
  const [born, kept] = [numbersWhere(false, true), numbersWhere(true, true)];
  const isErratic =
    numbersWhere(false, false).some((each) => born.includes(each)) ||
    numbersWhere(true, false).some((each) => kept.includes(each));
  const hasNoRules = born.length === 0 && (kept.length === 0 || keepsAll(kept));
  // A count that is out by the same amount each time moves the range of survival, and keeps its width.
  const isMiscounted = kept.length === 2 && kept[1] === kept[0] + 1 && kept[0] !== 2;
  return isErratic || hasNoRules || isMiscounted ? undefined : { born, kept };
}

const keepsAll = (kept: number[]): boolean => kept.length === 9;

const CAUSES: Record<Rule, (fates: Fates) => Misconception | undefined> = {
  birth({ born }) {
    if (born.length === 0) return "no-births";
    if (String(born) === "3") return undefined;
    if (String(born) === "2,3") return "born-with-two";
    return born[0] === 3 ? "born-with-more-than-three" : "born-with-wrong-number";
  },
  survival({ kept }) {
    if (kept.length === 0) return "forgets-survivors";
    if (kept.includes(2)) return kept.includes(3) ? undefined : "dies-with-three";
    return kept.includes(3) ? "dies-with-two" : "survival-reversed";
  },
  loneliness({ kept }) {
    if (keepsAll(kept)) return "never-dies";
    return kept.some((count) => count < 2) ? "survives-when-lonely" : undefined;
  },
  overcrowding({ kept }) {
    if (keepsAll(kept)) return "never-dies";
    return kept.some((count) => count > 3) ? "survives-when-crowded" : undefined;
  },
};
