import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { isKit, KIT, KIT_FILES, readKit } from "../assignment/kit";
import { messageOf, UsageError } from "../common/faults";
import { listOf } from "../common/words";
import { isClutter } from "../intake/inventory";
import { isWithin } from "../intake/paths";
import { type Files, fingerprintsOf, writeFiles } from "./files";

/** Refuses a folder that has other files: it may be the course itself, which must not go to students with the kit. */
export function checkDestination(out: string, { folder, referenceFolder, starterFolder }: Assignment): void {
  const enclosing = [folder, referenceFolder, starterFolder].find(
    (each) => each !== undefined && isWithin(each, path.resolve(out)),
  );
  if (enclosing)
    throw new UsageError(
      `A kit inside ${enclosing} would become part of the assignment. Name another folder.`,
    );
  if (!existsSync(out) || isKit(out)) return;
  if (!statSync(out).isDirectory()) throw new UsageError(`${out} is a file. Name a folder for the kit.`);
  if (!readdirSync(out).every(isClutter))
    throw new UsageError(`${out} holds files, and is not an earlier kit. Name a new or empty folder.`);
}

/** Replaces an earlier kit's files, unless one of them has been edited. Files that were added are kept. */
export function writeKit(out: string, files: Files): void {
  const earlier = readKit(path.join(out, KIT.checks))?.written ?? {};
  const fresh = fingerprintsOf(files);
  const present = [...new Set([...Object.keys(earlier), ...files.keys()])].filter(
    (name) =>
      name !== `${KIT.checks}/${KIT_FILES.settings}` &&
      !name.split(/[\\/]/).includes("..") &&
      existsSync(path.join(out, name)),
  );
  try {
    const found = fingerprintsOf(new Map(present.map((name) => [name, readFileSync(path.join(out, name))])));
    const changed = present.filter((name) => ![earlier[name], fresh[name]].includes(found[name]));
    if (changed.length > 0)
      throw new UsageError(
        `Nothing was written, since somebody's changes to ${listOf(changed)} in ${out} would be lost. Move or remove what was changed, or name another folder.`,
      );
    writeFiles(out, files);
    for (const name of present.filter((each) => !files.has(each))) rmSync(path.join(out, name));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot write the kit into ${out}: ${messageOf(error)}`);
  }
}
