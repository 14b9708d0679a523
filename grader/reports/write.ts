import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { messageOf, WrongCall } from "../common/faults";
import {
  CLASS_PAGE,
  entryAt,
  GRADEBOOK_FILE,
  hasOurGradebook,
  isOurPage,
  REPORT_FILES,
  STUDENTS_FOLDER,
} from "./files";
import type { Views } from "./views";

const STAGING_PREFIX = ".plumbline-";

/** Finds out before grading that the report could not be written. It leaves nothing behind. */
export function checkReportFolder(
  folder: string,
  pageNames: Iterable<string>,
  { hasGradebook = false } = {},
): void {
  inFolder(folder, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error("it is a file");
    const created = mkdirSync(folder, { recursive: true });
    tryWritingIn(folder);
    if (created) rmSync(created, { recursive: true });
    assertNothingInTheWay(folder, pageNames, hasGradebook);
    const students = path.join(folder, STUDENTS_FOLDER);
    if (entryAt(students)) tryWritingIn(students);
  });
}

/**
 * Every file is complete before any replaces its predecessor. It is all synchronous, so that Ctrl-C is
 * handled before or after, and never between two files.
 */
export function writeReport(folder: string, { files, studentPages, gradebook }: Views): void {
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    // Again, since grading takes a while.
    assertNothingInTheWay(folder, studentPages.keys(), gradebook !== undefined);
    const staging = mkdtempSync(path.join(folder, STAGING_PREFIX));
    const stagedPages = path.join(staging, STUDENTS_FOLDER);
    try {
      for (const name of REPORT_FILES) writeFileSync(path.join(staging, name), files[name]);
      mkdirSync(stagedPages);
      for (const [name, text] of studentPages) writeFileSync(path.join(stagedPages, name), text);
      // First, since a spreadsheet may hold it open. An earlier one must not stay behind, looking current.
      const sheet = path.join(folder, GRADEBOOK_FILE);
      if (gradebook) {
        writeFileSync(path.join(staging, GRADEBOOK_FILE), gradebook);
        renameSync(path.join(staging, GRADEBOOK_FILE), sheet);
      } else if (hasOurGradebook(folder)) unlinkSync(sheet);
      for (const name of REPORT_FILES) renameSync(path.join(staging, name), path.join(folder, name));
      replacePages(stagedPages, path.join(folder, STUDENTS_FOLDER));
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
}

/** All our earlier pages go, so that none is left looking current. Whatever else is there stays. */
function replacePages(staged: string, students: string): void {
  if (!entryAt(students)) return renameSync(staged, students);
  const earlier = readdirSync(students).map((name) => path.join(students, name));
  for (const page of earlier.filter(isOurPage)) unlinkSync(page);
  for (const name of readdirSync(staged)) renameSync(path.join(staged, name), path.join(students, name));
}

function assertNothingInTheWay(folder: string, pageNames: Iterable<string>, hasGradebook: boolean): void {
  if (hasGradebook && entryAt(path.join(folder, GRADEBOOK_FILE)) && !hasOurGradebook(folder))
    throw new Error(`it would replace ${GRADEBOOK_FILE}, which is your own or has been edited`);

  const blocked = REPORT_FILES.find((name) => entryAt(path.join(folder, name))?.isDirectory());
  if (blocked) throw new Error(`${blocked} is a folder`);

  const students = entryAt(path.join(folder, STUDENTS_FOLDER));
  if (students && !students.isDirectory())
    throw new Error(`${STUDENTS_FOLDER} is a ${students.isSymbolicLink() ? "link" : "file"}, not a folder`);

  const pages = students ? [...pageNames].map((name) => path.join(STUDENTS_FOLDER, name)) : [];
  const foreign = [CLASS_PAGE, ...pages].find((page) => {
    const file = path.join(folder, page);
    return entryAt(file) && !isOurPage(file);
  });
  if (foreign) throw new Error(`it would replace ${foreign}, which Plumbline did not write`);
}

function tryWritingIn(folder: string): void {
  rmdirSync(mkdtempSync(path.join(folder, STAGING_PREFIX)));
}

function inFolder(folder: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const cause = messageOf(error).replace(/^E[A-Z]+: ([^,]*).*/s, "$1");
    throw new WrongCall(`Cannot write the report to ${folder}: ${cause}. Choose another folder with --out.`);
  }
}
