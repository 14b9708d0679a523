import { lstatSync, realpathSync } from "node:fs";
import path from "node:path";
import { convertPathToPattern, globSync, isDynamicPattern } from "tinyglobby";
import { WrongCall } from "../common/faults";
import { byCodeUnit } from "../common/words";
import { assignIds } from "./ids";
import { isClutter } from "./inventory";
import { isWithin } from "./paths";
import type { Submission } from "./submission";

export interface Surroundings {
  /** An earlier report, which a glob may sweep up. */
  reportFolder?: string;
  referenceFolder: string;
}

/** One submission for each path of the command line, sorted by id. */
export function collectSubmissions(given: readonly string[], surroundings: Surroundings): Submission[] {
  const all = [...new Set(given.flatMap(expand))];
  const paths = all.filter(
    (each) => each !== surroundings.reportFolder && (all.length === 1 || !isClutter(path.basename(each))),
  );
  if (paths.length === 0) throw new WrongCall(`There is no submission in ${given.join(" ")}.`);

  const ids = assignIds(paths.map((each) => ({ path: each, isFolder: isFolder(each) })));
  const refusals = refuseBorrowingLinks(paths, surroundings.referenceFolder);
  return paths
    .map((each, index) => ({ id: ids[index], path: each, refusal: refusals.get(each) }))
    .sort((a, b) => byCodeUnit(a.id, b.id));
}

/** Windows shells hand a glob over unexpanded. A path that exists is never taken for one. */
function expand(argument: string): string[] {
  if (argument !== "" && exists(argument)) return [path.resolve(argument)];

  // The folders that exist are literal too, even with brackets in their names.
  let base = path.dirname(path.resolve(argument));
  while (!exists(base) && base !== path.dirname(base)) base = path.dirname(base);
  const pattern = path.relative(base, path.resolve(argument)).split(path.sep).join("/");
  if (!isDynamicPattern(pattern) || pattern === convertPathToPattern(pattern)) {
    throw new WrongCall(`There is no file or folder "${argument}".`);
  }

  const matches = globSync(pattern, { cwd: base, onlyFiles: false, expandDirectories: false });
  if (matches.length === 0) throw new WrongCall(`Nothing matches "${argument}".`);
  return matches.map((match) => path.resolve(base, match));
}

/** An entry of a class may be a link, but not to the reference or to a classmate's work. */
function refuseBorrowingLinks(paths: string[], referenceFolder: string): Map<string, string> {
  const links = new Set(paths.filter((each) => lstatSync(each).isSymbolicLink()));
  if (links.size === 0) return new Map();
  const others = [referenceFolder, ...paths.filter((each) => !links.has(each))].map(realPathOf);
  const borrowing = [...links].filter((link) => others.some((other) => isWithin(other, realPathOf(link))));
  return new Map(borrowing.map((link) => [link, "It is a link to the reference or to another submission."]));
}

function exists(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}

function isFolder(file: string): boolean {
  return lstatSync(realPathOf(file)).isDirectory();
}

/** A broken link stays as it is: reading it later gives that submission its message. */
function realPathOf(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}
