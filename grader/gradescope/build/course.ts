import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import ts = require("typescript");
import type { Assignment } from "../../assignment/assignment";
import { MANIFEST_NAME, readManifest } from "../../assignment/manifest";
import { decodeText } from "../../common/decode";
import { asJson } from "../../common/json";
import { folderAround, isWithin, nameWithin, realPathOf } from "../../intake/paths";
import { type Files, namesIn } from "../../kit/files";
import type { Release } from "../../kit/release";
import { resolveFile, isStringLiteral } from "../../kit/specs/dependency-graph";
import { walk } from "../../languages/typescript/syntax";

export interface Course {
  files: Files;
  /** The manifest's folder, as a path within `files`. */
  folder: string;
}

const COURSE = "course";

/**
 * Copies one assignment, keeping the files' relative positions so that no import changes. `out` is left out, since
 * an earlier zip may be among the files.
 */
export function copyCourse(assignment: Assignment, { seed, javaVersion }: Release, out: string): Course {
  const { manifest } = readManifest(path.join(assignment.folder, MANIFEST_NAME));
  // Jest resolves imports from a file's real path.
  const home = realpathSync(assignment.folder);
  const parts = Object.entries({
    reference: assignment.referenceFolder,
    starter: assignment.starterFolder,
    provided: assignment.providedFolder,
    play: assignment.playFolder,
  }).flatMap(([setting, folder]) => (folder ? [{ setting, folder: realpathSync(folder) }] : []));

  const folders = [home, ...parts.map(({ folder }) => folder)];
  const found = withWhatTheyName(folders.flatMap(filesIn)).filter((file) => file !== realPathOf(out));
  const root = folderAround([...folders, ...found]);
  const nameOf = (file: string): string => path.posix.join(COURSE, relative(root, file));

  const files: Files = new Map(found.map((file) => [nameOf(file), readFileSync(file)]));
  // The manifest may name a folder by an absolute path, or through a link.
  const places = Object.fromEntries(parts.map(({ setting, folder }) => [setting, relative(home, folder)]));
  files.set(nameOf(path.join(home, MANIFEST_NAME)), asJson({ ...manifest, seed, javaVersion, ...places }));
  // A folder that the manifest names must exist, even if it is empty.
  for (const folder of folders.filter((each) => !found.some((file) => isWithin(each, file))))
    files.set(`${nameOf(folder)}/.keep`, "");
  return { files, folder: nameOf(home) };
}

function filesIn(folder: string): string[] {
  return namesIn(folder).map((name) => path.join(folder, name));
}

/** These files, plus everything that their code imports or names by path, transitively. */
function withWhatTheyName(files: readonly string[]): string[] {
  const all = new Set(files);
  for (const file of all) {
    if (!/\.[cm]?[jt]s$/.test(file)) continue;
    walk(ts.createSourceFile(file, decodeText(readFileSync(file)), ts.ScriptTarget.Latest), (node) => {
      const named = isStringLiteral(node) && resolveFile(node.text, file);
      if (named) all.add(named);
    });
  }
  return [...all];
}

function relative(from: string, to: string): string {
  return nameWithin(from, to) || ".";
}
