import { referenceFolderOf } from "../assignment/assignment";
import { findAssignment } from "../assignment/find";
import { KIT } from "../assignment/kit";
import { loadAssignment } from "../assignment/load";
import { count, listOf } from "../common/words";
import { checkDestination, writeKit } from "../kit/destination";
import { makeKit } from "../kit/make";
import { javaVersionForRelease, recordRelease, recordStarters, seedForRelease } from "../kit/release";
import type { LanguageName } from "../kit/starter";
import { NODE_PROBE } from "../languages/typescript/launch";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import { totalOf } from "../scoring/score";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printOutcome } from "./print-outcome";

export interface KitFlags {
  out: string;
  language?: LanguageName;
  minScore: number;
  isolation: IsolationChoice;
}

/** `grade kit ASSIGNMENT --out DIR`: what students get, to check their own work. */
export async function kit(name: string, flags: KitFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = loadAssignment(findAssignment(name));
  referenceFolderOf(assignment);
  checkDestination(flags.out, assignment);

  const javaVersion = await javaVersionForRelease(assignment);
  const { confinement } = chooseConfinement(flags.isolation, NODE_PROBE);
  const workers = { confinement, signal, warnings: new Set<string>() };
  const made = await makeKit({ ...assignment, javaVersion }, { ...flags, javaVersion }, workers);
  const { files, settings, visible, withFixedCases, hasHandout, hasJava, data } = made;
  writeKit(flags.out, files);
  const release = { seed: seedForRelease(assignment), javaVersion: hasJava ? javaVersion : undefined };
  const recorded = [...recordRelease(assignment, release), ...recordStarters(assignment)];

  const worth = (checks: number, points: number, kind: string): string =>
    `${count(checks, `${kind} check`)}, worth ${count(points, "point")}`;
  const { hidden } = settings;
  const lines = [
    `Wrote the kit for ${assignment.title} into ${flags.out}.`,
    `It has ${worth(visible.length, totalOf(visible), "visible")}, and the reference passes ${visible.length === 1 ? "it" : "them"} there.`,
    ...(hidden.checks > 0
      ? [
          `It leaves out ${worth(hidden.checks, hidden.points, "hidden")}. Read the specs in its ${KIT.checks} folder: your other comments stay.`,
        ]
      : []),
    ...(data.length > 0
      ? [`The visible checks name ${listOf(data, Infinity)}, so students get that too.`]
      : []),
    "Zip the folder, or make it a template repository. Its README tells students what to do.",
  ];
  const warnings = [
    ...[...workers.warnings].sort(),
    ...(hasHandout ? [] : [`There is no handout.md in ${assignment.folder}, so the kit has no handout.`]),
    ...(assignment.starterFolder ? [] : ["The assignment has no starter, so students begin with nothing."]),
    ...(withFixedCases.length > 0
      ? [
          `No cases are drawn for ${listOf(withFixedCases)}, so a table of the kit's answers passes there in your run too. Add a \`given\`, or a hidden check.`,
        ]
      : []),
    ...recorded,
  ];
  printOutcome(lines, warnings);
  return EXIT.ok;
}
