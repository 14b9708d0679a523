import { readdirSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../common/faults";
import { byCodeUnit } from "../common/words";
import { expand, isFolder } from "./expand";
import { assignIds } from "./ids";
import { isClutter } from "./inventory";
import { LINKS_TO_OTHER_WORK, linksToOtherWork } from "./links";
import { isReportFile } from "./paths";
import type { Submission } from "./submission";

export interface CollectOptions {
  /** The report's folder, which a glob may match by accident. */
  reportFolder?: string;
  referenceFolder?: string;
}

/** One submission for each path of the command line, sorted by id. */
export function collectSubmissions(given: readonly string[], options: CollectOptions): Submission[] {
  return submissionsAt(pathsOf(given, options), options);
}

/** Absolute paths, with globs expanded, and without clutter or earlier reports. */
export function pathsOf(given: readonly string[], options: CollectOptions): string[] {
  const all = [...new Set(given.flatMap(expand))];
  const paths = all.filter(
    (each) => !isReport(each, options) && (all.length === 1 || !isClutter(path.basename(each))),
  );
  if (paths.length === 0) throw new UsageError(`There is no submission in ${given.join(" ")}.`);
  return paths;
}

export function submissionsAt(paths: readonly string[], options: CollectOptions): Submission[] {
  const ids = assignIds(paths.map((each) => ({ path: each, isFolder: isFolder(each) })));
  const forbiddenLinks = linksToOtherWork(paths, options.referenceFolder);
  return paths
    .map((each, index) => ({
      id: ids[index],
      path: each,
      refusal: forbiddenLinks.has(each) ? LINKS_TO_OTHER_WORK : undefined,
    }))
    .sort((a, b) => byCodeUnit(a.id, b.id));
}

export function isReport(entry: string, { reportFolder }: CollectOptions): boolean {
  if (entry !== reportFolder || !isFolder(entry)) return isReportFile(entry, reportFolder);
  return readdirSync(entry).every((name) => isClutter(name) || isReportFile(path.join(entry, name), entry));
}
