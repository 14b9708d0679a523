import { type Assignment, refuseKit } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { count, listOf } from "../common/words";
import { checkDestination, writeKit } from "../kit/destination";
import { type MadeKit, makeKit } from "../kit/make";
import { javaVersionForRelease, recordRelease, recordStarters, seedForRelease } from "../kit/release";
import type { LanguageName } from "../languages/names";
import { totalOf } from "../scoring/score";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printSummary } from "./print";
import { type IsolationFlag, assignmentNamed, setUpSandbox } from "./setup";

export interface KitFlags extends IsolationFlag {
  out: string;
  language?: LanguageName;
  minScore: number;
}

/** `grade kit ASSIGNMENT --out DIR`: writes the folder with which students check their own work. */
export async function kit(name: string, flags: KitFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = await assignmentNamed(name);
  refuseKit(assignment);
  checkDestination(flags.out, assignment);

  const javaVersion = await javaVersionForRelease(assignment);
  const workers = await setUpSandbox(flags, signal);
  const made = await makeKit({ ...assignment, javaVersion }, { ...flags, javaVersion }, workers);
  writeKit(flags.out, made.files);
  const release = { seed: seedForRelease(assignment), javaVersion: made.hasJava ? javaVersion : undefined };
  const recorded = [...recordRelease(assignment, release), ...recordStarters(assignment)];

  printSummary(
    [`Wrote the kit for ${assignment.title} into ${flags.out}.`, ...describeKit(made, assignment)],
    [...[...workers.warnings].sort(), ...warningsAbout(made, assignment), ...recorded],
  );
  return EXIT.ok;
}

function describeKit({ visible, hidden, dataFiles }: MadeKit, { referenceFolder }: Assignment): string[] {
  const worth = (checks: number, points: number, kind: string): string =>
    `${count(checks, `${kind} check`)}, worth ${count(points, "point")}`;
  const lines = [
    `It has ${worth(visible.length, totalOf(visible), "visible")}${referenceFolder ? `, and the reference passes ${visible.length === 1 ? "it" : "them"} there` : ""}.`,
  ];
  if (hidden.checks > 0)
    lines.push(
      `It leaves out ${worth(hidden.checks, hidden.points, "hidden")}. Read the specs in its ${KIT.checks} folder: your other comments stay.`,
    );
  if (dataFiles.length > 0)
    lines.push(`The visible checks name ${listOf(dataFiles, Infinity)}, so students get that too.`);
  return [
    ...lines,
    "Zip the folder, or make it a template repository. Its README tells students what to do.",
  ];
}

function warningsAbout({ hasHandout, withFixedCases }: MadeKit, assignment: Assignment): string[] {
  const warnings: string[] = [];
  if (!hasHandout)
    warnings.push(`There is no handout.md in ${assignment.folder}, so the kit has no handout.`);
  if (!assignment.starterFolder)
    warnings.push("The assignment has no starter, so students begin with nothing.");
  if (withFixedCases.length > 0)
    warnings.push(
      `No cases are generated for ${listOf(withFixedCases)}, so a student who hard-codes the kit's answers also passes in your run. Add a \`given\`, or a hidden check.`,
    );
  return warnings;
}
