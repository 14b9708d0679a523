import { cpSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { listOf } from "../common/words";
import { LANGUAGES } from "../languages/registry";
import { isProvided } from "../prepare/starters";
import { inCheck } from "../results/rejection";
import type { SubmissionResult } from "../results/results";
import { faultIfWorkerDied, type VerifyContext } from "./context";
import { excerptOf, type Finding, weakness } from "./finding";

/** Grades the starter in each language, as if a student had submitted it unchanged. */
export async function verifyStarters({ assignment, pool }: VerifyContext): Promise<Finding[]> {
  const { starterFolder } = assignment;
  if (!starterFolder) return [{ kind: "note", headline: "There is no starter to try." }];
  const names = globSync("**", { cwd: starterFolder, ignore: ["**/node_modules"] }).sort();

  const findings = LANGUAGES.flatMap((language) => {
    const sources = names.filter((name) => language.isSource(name) && !isProvided(name, assignment));
    if (sources.length === 0) return [];
    const copy = path.join(pool.scratchFolder, `starter-${language.name}`);
    for (const name of names.filter((each) => language.isSource(each) || language.isData(each)))
      cpSync(path.join(starterFolder, name), path.join(copy, name), { dereference: true });
    const subject = `The starter (${listOf(sources, 3)})`;
    return pool.run("gradeFolder", copy).then(
      (result) => findingFor(subject, result),
      (error: unknown) => weakness(`${subject} gets no score.`, faultIfWorkerDied(error).message),
    );
  });
  if (findings.length === 0) return [weakness("The starter's folder holds no source file.")];
  return Promise.all(findings);
}

function findingFor(
  subject: string,
  { status, message = "", score, maxScore, checks }: SubmissionResult,
): Finding {
  const details = excerptOf(message);
  // An error outside any check usually means that the language is not installed on this machine.
  if (status === "grader-error" && !checks.some(({ id }) => message.includes(inCheck(id))))
    return { kind: "note", headline: `${subject} could not be tried here.`, details };
  if (score === null) return weakness(`${subject} gets no score.`, ...details);
  if (status !== "graded") return { kind: "note", headline: `${subject} earns nothing: ${status}.`, details };
  if (score === maxScore) return weakness(`${subject} gets full marks.`);

  const passed = checks.filter((check) => check.score > 0).map(({ id, score }) => `${id} (${score})`);
  const by = passed.length > 0 ? `, by ${listOf(passed, Infinity)}` : "";
  return { kind: "ok", headline: `${subject} earns ${score} of ${maxScore}${by}.` };
}
