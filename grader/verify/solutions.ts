import { count } from "../common/words";
import { faultIfWorkerDied, type VerifyContext } from "./context";
import { excerptOf, type Finding, showSeeds, weakness } from "./finding";
import type { TrialResult } from "./tasks";

/**
 * The reference and each of its alternatives must pass every check, under every seed. Also returns the seeds under
 * which the reference passes: under any other, a failing mutant would prove nothing.
 */
export async function verifySolutions({
  pool,
  seeds,
  alternatives,
}: VerifyContext): Promise<{ findings: Finding[]; passingSeeds: number[] }> {
  const solutions = [null, ...alternatives];
  const tryAllUnder = (seed: number): Promise<TrialResult[]> =>
    Promise.all(solutions.map((each) => pool.run("trySolution", seed, each).catch(faultIfWorkerDied)));
  // Queued seed by seed, because a worker caches the cases of only a few seeds.
  const resultsBySeed = await Promise.all(seeds.map(tryAllUnder));

  const findings = solutions.map((alternative, index) => {
    const subject = alternative === null ? "The reference" : `The alternative ${alternative}`;
    const results = resultsBySeed.map((ofSeed) => ofSeed[index]);
    return findingFor(subject, results, seeds);
  });
  const passingSeeds = seeds.filter((_, index) => index === 0 || resultsBySeed[index][0].kind === "passed");
  return { findings, passingSeeds };
}

function findingFor(subject: string, results: TrialResult[], seeds: number[]): Finding {
  const failure = results.find((result) => result.kind !== "passed");
  if (!failure)
    return { kind: "ok", headline: `${subject} gets full marks under ${count(seeds.length, "seed")}.` };
  if (failure.kind === "unusable")
    return weakness(`${subject} cannot be run.`, ...excerptOf(failure.message));

  const failingSeeds = seeds.filter((_, index) => results[index].kind !== "passed");
  const what = failure.kind === "failed" ? `it fails the check ${failure.check}` : "it gets no score";
  return weakness(
    `${subject} misses full marks under ${failingSeeds.length} of ${count(seeds.length, "seed")}: ${showSeeds(failingSeeds)}.`,
    `Under seed ${failingSeeds[0]} ${what}:`,
    ...excerptOf(failure.message),
  );
}
