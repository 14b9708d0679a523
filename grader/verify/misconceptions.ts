import { count } from "../common/words";
import type { VerifyContext } from "./context";
import { excerptOf, type Finding, weakness } from "./finding";
import { adviceIfKilledByChance, type MutantResult, specFault, testMutant } from "./mutant-result";

/** Replaces a method with each of its wrong versions in turn. A check that is worth points must then fail. */
export async function verifyMisconceptions({ assignment, pool, seeds }: VerifyContext): Promise<Finding[]> {
  const { misconceptions } = assignment;
  if (misconceptions.length === 0) return [{ kind: "note", headline: "There are no misconceptions to try." }];
  const versions = await pool.run("listVersions");
  if ("problem" in versions)
    return [
      weakness("The misconceptions cannot be run, so none gives a hint.", ...excerptOf(versions.problem)),
    ];

  const results = await Promise.all(
    versions.map((_, index) => testMutant(seeds, (seed) => pool.run("tryVersion", seed, index))),
  );
  const weaknesses = versions.flatMap(
    ({ path, name }, index) => weaknessIn(`${path}: ${name}`, results[index]) ?? [],
  );
  if (weaknesses.length > 0) return weaknesses;
  const total = `${count(misconceptions.length, "misconception")}, in ${count(versions.length, "wrong version")}`;
  return [{ kind: "ok", headline: `The checks catch ${total}.` }];
}

function weaknessIn(subject: string, result: MutantResult): Finding | undefined {
  switch (result.kind) {
    case "killed":
      return undefined;
    case "survived":
      return weakness(
        `${subject} is not caught: it gets full marks.`,
        ...adviceIfKilledByChance(result.killedUnder),
      );
    case "unusable":
      return weakness(`${subject} cannot give its hint.`, ...excerptOf(result.message));
    case "fault":
      return specFault(subject, result.message);
  }
}
