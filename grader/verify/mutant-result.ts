// Misconceptions are tested like mutants: they are mutants that the instructor wrote by hand.

import { faultIfWorkerDied } from "./context";
import { excerptOf, type Finding, showSeeds, weakness } from "./finding";
import type { TrialResult } from "./tasks";

/** Kept low, because a surviving mutant runs every check under each seed. */
const MAX_SEEDS = 4;

export type MutantResult =
  | { kind: "killed"; check: string }
  /** It passes under the assignment's own seed. `killedUnder` has the other seeds under which it fails. */
  | { kind: "survived"; killedUnder: number[] }
  | Extract<TrialResult, { kind: "fault" | "unusable" }>;

/** Runs a mutant under the assignment's own seed and, if it survives, under a few others. */
export async function testMutant(
  seeds: readonly number[],
  run: (seed: number) => Promise<TrialResult>,
): Promise<MutantResult> {
  const [ownSeed, ...otherSeeds] = seeds.slice(0, MAX_SEEDS);
  const runUnder = (seed: number): Promise<TrialResult> => run(seed).catch(faultIfWorkerDied);

  const result = await runUnder(ownSeed);
  if (result.kind === "failed") return { kind: "killed", check: result.check };
  if (result.kind !== "passed") return result;

  const others = await Promise.all(otherSeeds.map(runUnder));
  const killedUnder = otherSeeds.filter((_, index) => others[index].kind === "failed");
  return others.find((other) => other.kind === "fault") ?? { kind: "survived", killedUnder };
}

export function adviceIfKilledByChance(killedUnder: readonly number[]): string[] {
  if (killedUnder.length === 0) return [];
  return [
    `It is caught under ${showSeeds(killedUnder)}, so only by luck. Generate more cases, or add an edge case.`,
  ];
}

export function specFault(subject: string, message: string, diff: string[] = []): Finding {
  return weakness(
    `${subject} makes a spec fail, so a student with this mistake would get no score.`,
    ...diff,
    ...excerptOf(message),
  );
}
