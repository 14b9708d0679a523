// Runs more experiments after a failure, to choose a hint. It never changes a verdict.

import { type HelperTestsFor, withHint } from "plumbline";
import type assignment from "./assignment.json";
import { aroundMiddle, type Example, MIDDLE, RULES, type Rule } from "./examples";
import { ALIVE, DEAD, framed, type Grid, isSame, turnsOf, valueAt } from "./grids";
import { hintOn, type Misconception } from "./hints";
import { BLOCK } from "./patterns";

export interface Batch {
  countNeighbors(argumentLists: readonly [Grid, number, number][]): Promise<number[]>;
  nextGeneration(argumentLists: readonly [Grid][]): Promise<Grid[]>;
}

/** The numbers of neighbours with which the student's cells come to life, and stay alive. */
interface ObservedRules {
  born: number[];
  kept: number[];
}

const EXAMPLES: Example[] = Object.values(RULES).flat();
const PATTERNS = [
  ...new Map(EXAMPLES.flatMap(([before]) => turnsOf(before)).map((each) => [String(each), each])).values(),
];
const STEPS = PATTERNS.map((pattern): [Grid] => [framed(pattern)]);
const COUNTS = EXAMPLES.map(([before]): [Grid, number, number] => [framed(before), ...MIDDLE]);

/** A countNeighbors that is wrong only at the edge of the grid is not why a rule fails. */
const FOR_RULES: HelperTestsFor<typeof assignment> = {
  helpers: {
    async countNeighbors({ batch }) {
      expect(await batch.countNeighbors(COUNTS)).toEqual(EXAMPLES.map(([before]) => aroundMiddle(before)));
    },
  },
};

/**
 * Runs a check and, if it fails, tries every example to see whether one of these rules is wrong. If none is, the
 * extra answers still help Plumbline to match a known wrong solution.
 */
export async function diagnoseIfFails(batch: Batch, rules: Rule[], body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    throw withHint(error, hintOn(await causeIn(batch, rules).catch(() => undefined)), FOR_RULES);
  }
}

async function causeIn(batch: Batch, rules: Rule[]): Promise<Misconception | undefined> {
  // Even if countNeighbors fails, nextGeneration may do its own counting.
  const counts = await batch.countNeighbors(COUNTS).catch(() => undefined);
  const observed = observedRulesIn(await batch.nextGeneration(STEPS));
  if (await remembersCells(batch)) return "reuses-old-grid";
  if (!observed || counts?.some((count, index) => count !== aroundMiddle(EXAMPLES[index][0])))
    return undefined;

  const { born, kept } = observed;
  if (born.length === 0 && (kept.length === 0 || keepsAll(kept))) return undefined;
  const cause = rules.map((rule) => CAUSES[rule](observed)).find(Boolean);
  // A survival range that is shifted but has the right width may be caused by a wrong count.
  const shift = kept.length === 2 && kept[1] === kept[0] + 1 ? Math.abs(kept[0] - 2) : 0;
  if (shift === 0) return cause;
  return cause && counts && shift === 1 ? "rules-off-by-one" : undefined;
}

/** These grids have a size that no check has used, so a grid that the student's code caches starts out dead. */
async function remembersCells(batch: Batch): Promise<boolean> {
  const [empty, block] = [framed(["..", ".."], 3), framed(BLOCK, 3)];
  const [first, , , ...later] = await batch.nextGeneration([[empty], [block], [block], [empty], [empty]]);
  return isSame(first, empty) && later.some((grid) => isSame(grid, block));
}

/** Undefined unless a cell's next state depends only on its state and its number of neighbours. */
function observedRulesIn(results: Grid[]): ObservedRules | undefined {
  const seen = PATTERNS.map((pattern, index) => ({
    before: valueAt(STEPS[index][0], MIDDLE),
    neighbours: aroundMiddle(pattern),
    after: valueAt(results[index], MIDDLE),
  }));
  const numbersWhere = (before: number, after: number): number[] => {
    const matching = seen.filter((each) => each.before === before && each.after === after);
    return [...new Set(matching.map(({ neighbours }) => neighbours))].sort();
  };
  const [born, kept] = [numbersWhere(DEAD, ALIVE), numbersWhere(ALIVE, ALIVE)];
  const isConsistent = seen.every(
    ({ before, neighbours, after }) =>
      after === ((before === ALIVE ? kept : born).includes(neighbours) ? ALIVE : DEAD),
  );
  return isConsistent ? { born, kept } : undefined;
}

const keepsAll = (kept: number[]): boolean => kept.length === 9;

const CAUSES: Record<Rule, (observed: ObservedRules) => Misconception | undefined> = {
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
