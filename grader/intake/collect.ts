import { readdirSync } from "node:fs";
import path from "node:path";
import { WrongCall } from "../common/faults";
import { byCodeUnit } from "../common/words";
import { BORROWED, borrowingLinksAmong } from "./borrowing";
import { expand, isFolder } from "./expand";
import { assignIds } from "./ids";
import { isClutter } from "./inventory";
import { isReportFile } from "./paths";
import type { Submission } from "./submission";

export interface Surroundings {
  /** An earlier report, which a glob may sweep up. */
  reportFolder?: string;
  referenceFolder?: string;
}

/** One submission for each path of the command line, sorted by id. */
export function collectSubmissions(given: readonly string[], surroundings: Surroundings): Submission[] {
  return submissionsAt(pathsOf(given, surroundings), surroundings);
}

/** Absolute, with globs expanded, and without clutter or an earlier report. */
export function pathsOf(given: readonly string[], surroundings: Surroundings): string[] {
  const all = [...new Set(given.flatMap(expand))];
  const paths = all.filter(
    (each) => !isReport(each, surroundings) && (all.length === 1 || !isClutter(path.basename(each))),
  );
  if (paths.length === 0) throw new WrongCall(`There is no submission in ${given.join(" ")}.`);
  return paths;
}

export function submissionsAt(paths: readonly string[], surroundings: Surroundings): Submission[] {
  const ids = assignIds(paths.map((each) => ({ path: each, isFolder: isFolder(each) })));
  const borrowing = borrowingLinksAmong(paths, surroundings.referenceFolder);
  return paths
    .map((each, index) => ({
      id: ids[index],
      path: each,
      refusal: borrowing.has(each) ? BORROWED : undefined,
    }))
    .sort((a, b) => byCodeUnit(a.id, b.id));
}

export function isReport(entry: string, { reportFolder }: Surroundings): boolean {
  if (entry !== reportFolder || !isFolder(entry)) return isReportFile(entry, reportFolder);
  return readdirSync(entry).every((name) => isClutter(name) || isReportFile(path.join(entry, name), entry));
}
