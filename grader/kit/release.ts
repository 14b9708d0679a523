// Settings that are fixed when an assignment is released to students, so that every machine grades it alike.

import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import type { Assignment } from "../assignment/assignment";
import { MANIFEST_NAME, readManifest } from "../assignment/manifest";
import { readReleasedStarters, writeReleasedStarters } from "../assignment/released-starters";
import { DEFAULT_SEED, isGuessable, secretSeed } from "../assignment/seed";
import { decodeText } from "../common/decode";
import { messageOf, UsageError } from "../common/faults";
import { packageRoot } from "../common/installation";
import { isWithin } from "../intake/paths";
import { versionOfJdk } from "../languages/java/compile/toolchain";

export type Release = Pick<Assignment, "seed" | "javaVersion">;

/** Used if the instructor has no JDK yet. Any that they install is likely to be at least this new. */
const DEFAULT_JAVA_VERSION = 17;

/** A kit shows how cases are generated, so a student who guesses the seed can generate the instructor's cases. */
export function seedForRelease(assignment: Assignment): number {
  return isGuessable(assignment.seed) && !isBundled(assignment) ? secretSeed() : assignment.seed;
}

export async function javaVersionForRelease({ javaVersion }: Assignment): Promise<number> {
  return javaVersion ?? (await versionOfJdk()) ?? DEFAULT_JAVA_VERSION;
}

/** Writes any new settings into the manifest. Returns notes for the instructor. */
export function recordRelease(assignment: Assignment, release: Partial<Release>): string[] {
  if (isBundled(assignment))
    return [
      `${assignment.title} comes with Plumbline, so whoever has Plumbline has its reference and its seed. ` +
        "For a grade that counts, write an assignment of your own.",
    ];
  const changes = Object.entries(release).filter(
    ([setting, value]) => value !== undefined && value !== assignment[setting as keyof Release],
  );
  if (changes.length === 0) return [];

  const file = path.join(assignment.folder, MANIFEST_NAME);
  try {
    let text = decodeText(readFileSync(file));
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    for (const [setting, value] of changes)
      text = applyEdits(text, modify(text, [setting], value, { formattingOptions }));
    writeFileSync(file, text);
  } catch (error) {
    const lines = changes.map(([setting, value]) => `"${setting}": ${value}`).join(", ");
    throw new UsageError(
      `Cannot write ${file} (${messageOf(error)}). Before you hand anything out, add this to it: ${lines}.`,
    );
  }
  return changes.map(([setting, value]) =>
    setting === "seed"
      ? `The seed ${assignment.seed} is easy to guess, so ${file} has been given a secret one. Grade with that manifest, ` +
        `and keep it from students. --seed ${assignment.seed} repeats an earlier run.`
      : `Students' Java is compiled as Java ${value} everywhere. For another version, change "javaVersion" in ${file} and run this again.`,
  );
}

/** Records the starter's fingerprints, so that an untouched copy is still recognised after the instructor edits it. */
export function recordStarters(assignment: Assignment): string[] {
  const { folder, starterFingerprints } = assignment;
  if (isBundled(assignment) || starterFingerprints.length === readReleasedStarters(folder).length) return [];
  try {
    writeReleasedStarters(folder, starterFingerprints);
    return [];
  } catch (error) {
    return [
      `The starter could not be recorded, so do not change its code once the kit is out: ${messageOf(error)}`,
    ];
  }
}

/** Plumbline's own files are never changed. An instructor's assignment inside a clone of it has a different seed. */
function isBundled({ folder }: Assignment): boolean {
  const isIn = (part: string): boolean => isWithin(path.join(packageRoot, part), realpathSync(folder));
  const { seed } = readManifest(path.join(folder, MANIFEST_NAME)).manifest;
  return isIn("fixtures") || (isIn("specs") && seed === DEFAULT_SEED);
}
