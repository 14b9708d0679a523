// The file names in a report's folder. The folder may also contain the user's own files, even submissions.

import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { readBytes } from "../common/read-bytes";
import { pagePrefix } from "./pages/names";

export const CLASS_PAGE = "index.html";
export const STUDENTS_FOLDER = "students";
export const RESULTS_FILE = "results.json";
export const GRADEBOOK_FILE = "gradebook.csv";
export const FEEDBACK_FILE = "feedback.zip";
export const STORED_RESULTS_FILE = ".plumbline-reuse";
export const SIMILARITY_FILES = { page: "similarity.html", json: "similarity.json" };
export const CHECKSUMS_FILE = ".plumbline-checksums.json";
/** Contains a folder for each earlier report that was moved aside. */
export const KEPT_FOLDER = "earlier-reports";

/** The files in every report. */
export const REPORT_FILES = ["scores.csv", "junit.xml", CLASS_PAGE, RESULTS_FILE] as const;
export const TOP_FILES: readonly string[] = [...REPORT_FILES, GRADEBOOK_FILE, FEEDBACK_FILE, CHECKSUMS_FILE];

/**
 * Whether an entry belongs to a report: one of its files, a kept report, a student's page, or the folder of those
 * pages if it contains nothing else.
 */
export function isPartOfReport(entry: string, reportFolder: string): boolean {
  const students = path.join(reportFolder, STUDENTS_FOLDER);
  const isKept = entry.startsWith(path.join(reportFolder, KEPT_FOLDER, path.sep));
  if (isKept || path.basename(entry) === KEPT_FOLDER) return true;
  if (path.dirname(entry) === students) return isStudentPage(entry);
  if (path.dirname(entry) !== reportFolder) return false;
  if (entry !== students)
    return [...TOP_FILES, ...Object.values(SIMILARITY_FILES)].includes(path.basename(entry));
  const shown = namesIn(students).filter((name) => !name.startsWith("."));
  return shown.length > 0 && shown.every((name) => isStudentPage(path.join(students, name)));
}

/** Each page records its own file name, so a copy that the user has renamed is not treated as ours. */
export function isStudentPage(file: string): boolean {
  if (!file.endsWith(".html")) return false;
  const opening = Buffer.from(pagePrefix(path.basename(file)));
  try {
    return lstatSync(file).isFile() && readBytes(file, 0, opening.length).equals(opening);
  } catch {
    return false;
  }
}

/** A page's path within the report, the same on every system. */
export function pagePath(name: string): string {
  return `${STUDENTS_FOLDER}/${name}`;
}

/** Does not follow links. */
export function entryAt(file: string): ReturnType<typeof lstatSync> {
  return lstatSync(file, { throwIfNoEntry: false });
}

/** Empty if it is not a folder. */
export function namesIn(folder: string): string[] {
  return entryAt(folder)?.isDirectory() ? readdirSync(folder) : [];
}
