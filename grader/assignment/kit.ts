// A kit is the students' version of an assignment, with recorded answers instead of the reference. See
// docs/instructor/kits.md.

import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import type { HiddenChecks } from "../results/results";
import kitSchema from "./kit.schema.json";
import { readSettings } from "./manifest";

export const KIT_VERSION = 1;

/** The folders of a kit. */
export const KIT = { checks: "checks", work: "src" };
/** The folder of the visible tests, in the folder of the checks. */
export const KIT_TESTS = "tests";
/** The kit's own files, in the folder of the checks. */
export const KIT_FILES = {
  settings: "kit.json",
  answers: "answers.json",
  hints: "hints.json",
  requirements: "requirements.json",
  suite: "tests.json",
};

export const HOW_TO_FIX_KIT = `Put the kit's ${KIT.checks} folder back as it was given to you.`;

export interface KitSettings {
  schemaVersion: typeof KIT_VERSION;
  seed: number;
  hidden: HiddenChecks;
  /** Fingerprints, to recognise an unchanged starter. */
  starters: string[];
  /** The modules of the course's other assignments. */
  otherModules?: string[];
  /** Set if its specs need only Jest's `expect`, and its grader comes without the rest. */
  withoutJest?: true;
  /** The fingerprint of each generated file, by its path in the kit. */
  written: Record<string, string>;
}

export interface Kit extends KitSettings {
  /** The folder of the checks. */
  folder: string;
}

export function isKit(root: string): boolean {
  return existsSync(path.join(root, KIT.checks, KIT_FILES.settings));
}

export function readKit(folder: string): Kit | undefined {
  const file = path.join(folder, KIT_FILES.settings);
  if (!existsSync(file)) return undefined;
  return { ...readSettings<KitSettings>(file, kitSchema, "the kit").manifest, folder };
}

/** Reads one of a kit's generated files. */
export function readKitFile<Contents>({ folder }: Kit, name: string): Contents {
  const file = path.join(folder, name);
  try {
    const contents = JSON.parse(decodeText(readFileSync(file))) as Contents & { schemaVersion: unknown };
    if (contents.schemaVersion === KIT_VERSION) return contents;
  } catch {
    // A missing file and a damaged one get the same message.
  }
  throw new BrokenAssignment(`${file} is missing or damaged. ${HOW_TO_FIX_KIT}`);
}

/** Ignores whitespace, so it survives an editor changing indents and line endings. */
export function fingerprintOf(text: string): string {
  return hash("sha256", text.replace(/\s/g, "")).slice(0, 16);
}

/** Also ignores comments, since a student may add their name to a starter that they never use. */
export function fingerprintOfCode(text: string): string {
  return fingerprintOf(text.replace(/^[ \t]*#([ \t].*)?$|\/\/.*|\/\*[^]*?(\*\/|$(?![^]))/gm, ""));
}
