// What in a report's folder is ours. The folder may hold a user's own files too, even submissions.

import { hash } from "node:crypto";
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import path from "node:path";
import type { Results } from "../results/results";
import { openingOf } from "./pages/names";

export const CLASS_PAGE = "index.html";
export const STUDENTS_FOLDER = "students";
export const RESULTS_FILE = "results.json";
export const GRADEBOOK_FILE = "gradebook.csv";

/** In the order of writing. scores.csv is first: it is the one that a spreadsheet may hold open and locked. */
export const REPORT_FILES = ["scores.csv", "junit.xml", CLASS_PAGE, RESULTS_FILE] as const;

/** One of the report's files, a student's page, or the folder of those pages if it holds nothing else. */
export function isPartOfReport(entry: string, reportFolder: string): boolean {
  const students = path.join(reportFolder, STUDENTS_FOLDER);
  if (path.dirname(entry) === students) return isOurPage(entry);
  if (path.dirname(entry) !== reportFolder) return false;
  if (path.basename(entry) === GRADEBOOK_FILE) return hasOurGradebook(reportFolder);
  if (entry !== students) return REPORT_FILES.some((name) => name === path.basename(entry));
  const names = entryAt(students)?.isDirectory() ? readdirSync(students) : [];
  const shown = names.filter((name) => !name.startsWith("."));
  return shown.length > 0 && shown.every((name) => isOurPage(path.join(students, name)));
}

/** A page of ours says so, and under what name we wrote it. So a copy that the user keeps is theirs. */
export function isOurPage(file: string): boolean {
  if (!file.endsWith(".html")) return false;
  const opening = Buffer.from(openingOf(path.basename(file)));
  try {
    return lstatSync(file).isFile() && startOf(file, opening.length).equals(opening);
  } catch {
    return false;
  }
}

/** The sheet has no room for a mark of ours, so results.json keeps its hash. One that was edited since is the user's. */
export function hasOurGradebook(reportFolder: string): boolean {
  try {
    const sheet = hash("sha256", readFileSync(path.join(reportFolder, GRADEBOOK_FILE)));
    return (
      (JSON.parse(readFileSync(path.join(reportFolder, RESULTS_FILE), "utf8")) as Results).gradebook?.hash ===
      sheet
    );
  } catch {
    return false;
  }
}

/** A link is not followed. */
export function entryAt(file: string): ReturnType<typeof lstatSync> {
  return lstatSync(file, { throwIfNoEntry: false });
}

function startOf(file: string, length: number): Buffer {
  const start = Buffer.alloc(length);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, start);
    return start;
  } finally {
    closeSync(descriptor);
  }
}
