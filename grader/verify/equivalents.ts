import { existsSync } from "node:fs";
import path from "node:path";
import { type Assignment, EQUIVALENTS_NAME, referenceFolderOf } from "../assignment/assignment";
import { readSettings } from "../assignment/manifest";
import schema from "./equivalents.schema.json";
import type { MutantKey } from "./mutants";

interface EquivalentsFile {
  equivalents: (MutantKey & { reason: string })[];
}

/** An entry in equivalent-mutants.json: a mutant that the author says is as correct as the reference. */
export interface Equivalent {
  key: MutantKey;
  /** Prefixes a message with the entry's file and line. */
  withLocation(message: string): string;
}

export function equivalentsPath(assignment: Assignment): string {
  return path.join(referenceFolderOf(assignment), EQUIVALENTS_NAME);
}

export function readEquivalents(assignment: Assignment): Equivalent[] {
  const file = equivalentsPath(assignment);
  if (!existsSync(file)) return [];
  const { manifest, faultAt } = readSettings<EquivalentsFile>(file, schema, "the file");
  return manifest.equivalents.map(({ reason, ...key }, index) => {
    if (reason.trim() === "")
      throw faultAt(
        ["equivalents", index, "reason"],
        '"reason" is empty. Say why this mutant is as right as the reference.',
      );
    const withLocation = (message: string): string =>
      faultAt(["equivalents", index], message).message.replace(file, EQUIVALENTS_NAME);
    return { key, withLocation };
  });
}

/** A mutant's entry on one line, ready to paste into the file. */
export function entryFor(key: MutantKey): string {
  const indented = JSON.stringify({ ...key, reason: "" }, undefined, 1);
  return `${indented.replace(/\n */g, " ")},`;
}
