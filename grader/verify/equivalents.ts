import { existsSync } from "node:fs";
import path from "node:path";
import { type Assignment, EQUIVALENTS_NAME, referenceFolderOf } from "../assignment/assignment";
import { readSettings } from "../assignment/manifest";
import schema from "./equivalents.schema.json";
import type { MutantKey } from "./mutants";

interface Equivalents {
  equivalents: (MutantKey & { reason: string })[];
}

/** An author's word that a mutant is as right as the reference. */
export interface Mark {
  key: MutantKey;
  /** A sentence about it, after its file and line. */
  say(problem: string): string;
}

export function equivalentsFile(assignment: Assignment): string {
  return path.join(referenceFolderOf(assignment), EQUIVALENTS_NAME);
}

export function readMarks(assignment: Assignment): Mark[] {
  const file = equivalentsFile(assignment);
  if (!existsSync(file)) return [];
  const { manifest, faultAt } = readSettings<Equivalents>(file, schema, "the file");
  return manifest.equivalents.map(({ reason, ...key }, index) => {
    if (reason.trim() === "")
      throw faultAt(
        ["equivalents", index, "reason"],
        '"reason" is empty. Say why this mutant is as right as the reference.',
      );
    const say = (problem: string): string =>
      faultAt(["equivalents", index], problem).message.replace(file, EQUIVALENTS_NAME);
    return { key, say };
  });
}

/** One line, to paste into the list. */
export function entryFor(key: MutantKey): string {
  return `${JSON.stringify({ ...key, reason: "" }, undefined, 1).replace(/\n */g, " ")},`;
}
