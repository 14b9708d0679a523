import type { Outcome } from "./tasks";
import { excerptOf, type Finding, showSeeds, weakness } from "./finding";

/** A survivor takes every check under each, so these are few. */
const MOST_SEEDS = 4;

/** What became of a wrong program: its outcome under the seed that grades the class, and if it passed, under others. */
export interface Pursuit {
  outcome: Outcome;
  caughtUnder: number[];
}

export async function pursue(
  [own, ...others]: readonly number[],
  tryUnder: (seed: number) => Promise<Outcome>,
): Promise<Pursuit> {
  const outcome = await tryUnder(own);
  if (outcome.kind !== "passed") return { outcome, caughtUnder: [] };
  const seeds = others.slice(0, MOST_SEEDS - 1);
  const outcomes = await Promise.all(seeds.map(tryUnder));
  return {
    outcome: outcomes.find(({ kind }) => kind === "fault") ?? outcome,
    caughtUnder: seeds.filter((_, index) => outcomes[index].kind === "failed"),
  };
}

/** What to tell of one that passes under the assignment's seed, and not under every other. */
export function adviceOnLuck({ caughtUnder }: Pursuit): string[] {
  if (caughtUnder.length === 0) return [];
  return [
    `It is caught under ${showSeeds(caughtUnder)}, so only by luck. Draw more cases, or add an edge case.`,
  ];
}

export function faultOfSpec(subject: string, message: string, ...shown: string[]): Finding {
  return weakness(
    `${subject} makes a spec fail, so a student with this mistake would get no score.`,
    ...shown,
    ...excerptOf(message),
  );
}
