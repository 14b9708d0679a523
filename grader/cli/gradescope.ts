import { existsSync } from "node:fs";
import path from "node:path";
import { refuseKit } from "../assignment/assignment";
import type { Policy } from "../assignment/policy";
import { readPolicy } from "../assignment/read-policy";
import { UsageError } from "../common/faults";
import { count } from "../common/words";
import { limitWarnings } from "../gradescope/build/limits";
import { makeAutograder } from "../gradescope/build/make";
import { checkDestination, writeZip } from "../gradescope/build/zip";
import { javaVersionForRelease, recordRelease, seedForRelease } from "../kit/release";
import { whyUnwritableIn } from "../languages/lacking";
import { totalOf } from "../scoring/score";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printSummary } from "./print";
import { type IsolationFlag, assignmentNamed, setUpSandbox } from "./setup";

export interface GradescopeFlags extends IsolationFlag {
  out: string;
  seed?: number;
  cooldown?: number;
  timezone?: string;
  java: boolean;
}

/** `grade gradescope ASSIGNMENT --out FILE.zip`: writes an autograder for Gradescope. */
export async function gradescope(name: string, flags: GradescopeFlags): Promise<number> {
  const signal = watchForInterruption();
  const { out, java, cooldown, timezone } = flags;
  const assignment = await assignmentNamed(name);
  refuseKit(assignment);
  const reference = assignment.referenceFolder;
  if (!java && reference && existsSync(path.join(reference, `${assignment.modules[0]}.java`)))
    throw new UsageError("The reference is in Java, so the autograder needs a JDK. Leave out --no-java.");
  const policy = readPolicy(assignment, flags);
  checkDestination(out);

  const seed = flags.seed ?? seedForRelease(assignment);
  const javaVersion =
    java && !whyUnwritableIn("java", assignment) ? await javaVersionForRelease(assignment) : undefined;
  const settings = {
    seed,
    otherModules: assignment.otherModules,
    javaVersion,
    python: !whyUnwritableIn("python", assignment),
    cooldown,
    timezone,
  };
  const workers = await setUpSandbox(flags, signal);
  const { files, checks } = await makeAutograder(assignment, settings, out, workers);
  const recorded = recordRelease(assignment, {
    seed: flags.seed === undefined ? seed : undefined,
    javaVersion,
  });
  const keptAs = writeZip(out, files);

  const notes = [
    ...[...workers.warnings].sort(),
    ...limitWarnings(assignment.limits, checks.length),
    ...recorded,
    ...(keptAs ? [`The earlier ${out} may have been edited, so it is kept as ${keptAs}.`] : []),
  ];
  const lines = [
    `Wrote the autograder for ${assignment.title} to ${out}. It holds the reference: keep it from students.`,
    `Upload it to a programming assignment whose autograder is worth ${count(totalOf(checks), "point")}.`,
    describePolicy(policy),
  ];
  printSummary(lines, notes);
  return EXIT.ok;
}

function describePolicy({ counts, cooldownMinutes, latePenalty }: Policy): string {
  const cooldown = cooldownMinutes > 0 ? `a cooldown of ${count(cooldownMinutes, "minute")}` : "no cooldown";
  const late = latePenalty ? `loses ${latePenalty.percentPerDay}% a day` : "is not graded";
  return `The ${counts} attempt counts, with ${cooldown}. One after the due date that you set in Gradescope ${late}.`;
}
