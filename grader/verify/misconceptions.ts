import { count } from "../common/words";
import { deathAsFault, type VerifyContext } from "./context";
import { excerptOf, type Finding, weakness } from "./finding";
import { adviceOnLuck, faultOfSpec, pursue, type Pursuit } from "./pursue";

/** With each wrong version in place of its method, a check that is worth points must fail. */
export async function tryMisconceptions({ assignment, pool, seeds }: VerifyContext): Promise<Finding[]> {
  const { length } = assignment.misconceptions;
  if (length === 0) return [{ kind: "remark", headline: "There are no misconceptions to try." }];
  const versions = await pool.run("listVersions");
  if ("problem" in versions)
    return [
      weakness("The misconceptions cannot be run, so none gives a hint.", ...excerptOf(versions.problem)),
    ];

  const pursuits = await Promise.all(
    versions.map((_, index) =>
      pursue(seeds, (seed) => pool.run("tryVersion", seed, index).catch(deathAsFault)),
    ),
  );
  const weaknesses = versions.flatMap(
    ({ path, name }, index) => weaknessIn(`${path}: ${name}`, pursuits[index]) ?? [],
  );
  if (weaknesses.length > 0) return weaknesses;
  const tally = `${count(length, "misconception")}, in ${count(versions.length, "wrong version")}`;
  return [{ kind: "sound", headline: `The checks catch ${tally}.` }];
}

function weaknessIn(subject: string, pursuit: Pursuit): Finding | undefined {
  const { outcome } = pursuit;
  switch (outcome.kind) {
    case "failed":
      return undefined;
    case "passed":
      return weakness(`${subject} is not caught: it gets full marks.`, ...adviceOnLuck(pursuit));
    case "unusable":
      return weakness(`${subject} cannot give its hint.`, ...excerptOf(outcome.message));
    case "fault":
      return faultOfSpec(subject, outcome.message);
  }
}
