// The reports already in a folder: the current one, and the earlier ones that were kept.

import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../common/decode";
import { type Results, RESULTS_VERSION } from "../results/results";
import { resultsValidator } from "../results/validate";
import { isUnmodified, readChecksums } from "./checksums";
import {
  entryAt,
  FEEDBACK_FILE,
  GRADEBOOK_FILE,
  isStudentPage,
  KEPT_FOLDER,
  namesIn,
  pagePath,
  RESULTS_FILE,
  STUDENTS_FOLDER,
} from "./files";

/** What must leave a folder before a new report is written there. Paths are relative to that folder. */
export interface Cleanup {
  /** Files to delete: those that we wrote, that nobody has edited, and that the new report supersedes. */
  remove: string[];
  keep: string[];
  /** The new folder that the files in `keep` move to. */
  keepIn: string;
  keepsWholeReport: boolean;
}

export function readResults(folder: string): Results | "missing" | "damaged" | "newer" {
  const file = path.join(folder, RESULTS_FILE);
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats ? "damaged" : "missing";
    const results = JSON.parse(decodeText(readFileSync(file))) as Results;
    if (results.schemaVersion > RESULTS_VERSION) return "newer";
    return resultsValidator()(results) ? results : "damaged";
  } catch {
    return "damaged";
  }
}

/** The folders of the kept reports, relative to `folder`, newest first. */
export function keptReportsIn(folder: string): string[] {
  return namesIn(path.join(folder, KEPT_FOLDER))
    .map((name) => path.join(KEPT_FOLDER, name))
    .filter((kept) => numberOf(kept) > 0)
    .sort((a, b) => numberOf(b) - numberOf(a));
}

/** `names` are the files of the new report. */
export function planCleanup(folder: string, results: Results, names: Iterable<string>): Cleanup {
  const stored = readResults(folder);
  const earlier = typeof stored === "string" ? undefined : stored;
  const checksums = readChecksums(folder);
  // None of these may stay behind, where they would look current.
  const hadSheet = earlier?.gradebook !== undefined || checksums.has(GRADEBOOK_FILE);
  const uploads = [
    ...(hadSheet ? [GRADEBOOK_FILE] : []),
    ...(checksums.has(FEEDBACK_FILE) ? [FEEDBACK_FILE] : []),
  ];
  const leaving = existing(folder, [...names, ...pagesIn(folder), ...uploads]);

  const isUpdate = earlier !== undefined && updates(results, earlier);
  const remove = new Set(leaving.filter((name) => isUpdate && isUnmodified(folder, name, checksums)));
  const number = Math.max(0, ...keptReportsIn(folder).map(numberOf)) + 1;
  const label = earlier?.assignment.replace(/[^\w-]+/g, "-").slice(0, 80) ?? "files";
  return {
    remove: [...remove],
    keep: leaving.filter((name) => !remove.has(name)),
    keepIn: path.join(KEPT_FOLDER, `${number}-${label}`),
    keepsWholeReport: earlier !== undefined && remove.size === 0,
  };
}

/** Whether a run regrades the same work, and includes everything that the earlier report had. */
function updates(results: Results, earlier: Results): boolean {
  const hashes = new Map(results.submissions.map(({ id, hash }) => [id, hash]));
  const hasEverybody = earlier.submissions.every(({ id }) => hashes.has(id));
  // One student's work changes between self-checks. If a whole class's work changed, it is different work under the
  // same ids.
  const isSameWork = hashes.size <= 1 || earlier.submissions.some(({ id, hash }) => hashes.get(id) === hash);
  const hasSheet = !earlier.gradebook || earlier.gradebook.column === results.gradebook?.column;
  const isSamePart = !results.shard || results.shard.index === earlier.shard?.index;
  return earlier.assignment === results.assignment && hasEverybody && isSameWork && hasSheet && isSamePart;
}

function pagesIn(folder: string): string[] {
  return namesIn(path.join(folder, STUDENTS_FOLDER))
    .map(pagePath)
    .filter((page) => isStudentPage(path.join(folder, page)));
}

/** The names that exist, each once and spelled as on disk. On some file systems, Ada.html and ada.html are one file. */
function existing(folder: string, names: readonly string[]): string[] {
  const root = realpathSync.native(folder);
  const files = names.map((name) => path.join(root, name)).filter((file) => entryAt(file)?.isFile());
  const onDisk = files.map((file) =>
    path.relative(root, realpathSync.native(file)).replaceAll(path.sep, "/"),
  );
  return [...new Set(onDisk)];
}

function numberOf(kept: string): number {
  return Number(/^(\d+)-/.exec(path.basename(kept))?.[1] ?? 0);
}
