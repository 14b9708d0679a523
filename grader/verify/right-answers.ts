import { count } from "../common/words";
import type { Outcome } from "./tasks";
import { deathAsFault, type VerifyContext } from "./context";
import { excerptOf, type Finding, showSeeds, weakness } from "./finding";

export interface RightAnswers {
  findings: Finding[];
  /** Those under which the reference passes. Under any other, it proves nothing that a wrong program fails. */
  soundSeeds: number[];
}

/** The reference and each of its alternatives must pass every check, under every seed. */
export async function tryRightAnswers({ pool, seeds, alternatives }: VerifyContext): Promise<RightAnswers> {
  const solutions = [null, ...alternatives];
  // A seed at a time, as a worker keeps the cases of only a few.
  const bySeed = await Promise.all(
    seeds.map((seed) =>
      Promise.all(solutions.map((each) => pool.run("trySolution", seed, each).catch(deathAsFault))),
    ),
  );
  return {
    findings: solutions.map((alternative, index) =>
      findingOn(
        alternative === null ? "The reference" : `The alternative ${alternative}`,
        bySeed.map((outcomes) => outcomes[index]),
        seeds,
      ),
    ),
    soundSeeds: seeds.filter((_, index) => index === 0 || bySeed[index][0].kind === "passed"),
  };
}

function findingOn(subject: string, outcomes: Outcome[], seeds: number[]): Finding {
  const first = outcomes.find((outcome) => outcome.kind !== "passed");
  if (!first)
    return { kind: "sound", headline: `${subject} gets full marks under ${count(seeds.length, "seed")}.` };
  if (first.kind === "unusable") return weakness(`${subject} cannot be run.`, ...excerptOf(first.message));

  const unlucky = seeds.filter((_, index) => outcomes[index].kind !== "passed");
  const what = first.kind === "failed" ? `it fails the check ${first.check}` : "it gets no score";
  return weakness(
    `${subject} misses full marks under ${unlucky.length} of ${count(seeds.length, "seed")}: ${showSeeds(unlucky)}.`,
    `Under seed ${unlucky[0]} ${what}:`,
    ...excerptOf(first.message),
  );
}
