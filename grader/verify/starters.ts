import { cpSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import { LANGUAGES } from "../languages/registry";
import { inCheck } from "../results/rejection";
import type { SubmissionResult } from "../results/results";
import { WorkerDied } from "../workers/worker-process";
import type { VerifyContext } from "./context";
import { excerptOf, type Finding, weakness } from "./finding";

/** The starter of each language is graded as if a student had handed it in untouched. */
export async function tryStarters({ assignment, pool }: VerifyContext): Promise<Finding[]> {
  const { starterFolder, provided } = assignment;
  if (!starterFolder) return [{ kind: "remark", headline: "There is no starter to try." }];
  const names = globSync("**", { cwd: starterFolder, ignore: ["**/node_modules"] }).sort();

  const findings = LANGUAGES.flatMap((language, index) => {
    const own = names.filter(
      (name) => language.isSource(name) && !provided.some((file) => stemOf(file.path) === stemOf(name)),
    );
    if (own.length === 0) return [];
    const copy = path.join(pool.scratchFolder, `starter-${index}`);
    for (const name of names.filter((each) => language.isSource(each) || language.isData(each)))
      cpSync(path.join(starterFolder, name), path.join(copy, name), { dereference: true });
    const subject = `The starter (${listOf(own, 3)})`;
    return pool.run("gradeFolder", copy).then(
      (result) => findingOn(subject, result),
      (error: unknown) => {
        if (!(error instanceof WorkerDied)) throw error;
        return weakness(`${subject} gets no score.`, error.message);
      },
    );
  });
  return findings.length > 0
    ? Promise.all(findings)
    : [weakness("The starter's folder holds no source file.")];
}

function findingOn(
  subject: string,
  { status, message = "", score, maxScore, checks }: SubmissionResult,
): Finding {
  const details = excerptOf(message);
  // Outside any check, the likely cause is that this machine has no JDK.
  if (status === "grader-error" && !checks.some(({ id }) => message.includes(inCheck(id))))
    return { kind: "remark", headline: `${subject} could not be tried here.`, details };
  if (score === null) return weakness(`${subject} gets no score.`, ...details);
  if (status !== "graded")
    return { kind: "remark", headline: `${subject} earns nothing: ${status}.`, details };
  if (score === maxScore) return weakness(`${subject} gets full marks.`);

  const earning = checks.filter((check) => check.score > 0).map(({ id, score }) => `${id} (${score})`);
  const by = earning.length > 0 ? `, by ${listOf(earning, Infinity)}` : "";
  return { kind: "sound", headline: `${subject} earns ${score} of ${maxScore}${by}.` };
}
