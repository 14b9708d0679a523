// A kit is an assignment as students get it: recorded answers stand in for its reference. docs/kits.md describes it.

import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { HiddenChecks } from "../results/results";
import kitSchema from "./kit.schema.json";
import { readSettings } from "./manifest";

export const KIT_VERSION = 1;

/** The folders of a kit. */
export const KIT = { checks: "checks", work: "src" };
/** Its own files, in the folder of the checks. */
export const KIT_FILES = { settings: "kit.json", answers: "answers.json", hints: "hints.json" };

export interface KitSettings {
  schemaVersion: typeof KIT_VERSION;
  seed: number;
  hidden: HiddenChecks;
  /** By which an untouched starter is known. */
  starters: string[];
  /** The modules of the course's other assignments. */
  otherModules?: string[];
  /** The fingerprint of each file as it was written, by its path in the kit. */
  written: Record<string, string>;
}

export interface Kit extends KitSettings {
  /** That of the checks. */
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

/** The same for a file that an editor has only saved again, with its own indents and line ends. */
export function fingerprintOf(text: string): string {
  return hash("sha256", text.replace(/\s/g, "")).slice(0, 16);
}

/** The same, whatever the comments: a student may put their name in a starter that they never use. */
export function fingerprintOfCode(text: string): string {
  return fingerprintOf(text.replace(/\/\/.*|\/\*[^]*?(\*\/|$(?![^]))/g, ""));
}
