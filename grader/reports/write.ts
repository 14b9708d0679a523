import { mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf, UsageError } from "../common/faults";
import { checksumsFileFor, isUnmodified, readChecksums } from "./checksums";
import { type Cleanup, planCleanup } from "./earlier";
import { CHECKSUMS_FILE, entryAt, KEPT_FOLDER, pagePath, STUDENTS_FOLDER, TOP_FILES } from "./files";
import type { Views } from "./views";

const STAGING_PREFIX = ".plumbline-";

type Move = [from: string, to: string];

/**
 * Checks before grading that the report can be written, and leaves nothing behind. `inputs` are files that the run
 * reads, which the report must not replace.
 */
export function checkReportFolder(
  folder: string,
  pageNames: Iterable<string>,
  inputs: readonly (string | undefined)[] = [],
): void {
  inFolder(folder, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error("it is a file");
    const created = mkdirSync(folder, { recursive: true });
    tryWritingIn(folder);
    if (created) return rmSync(created, { recursive: true });
    assertOnlyFilesInTheWay(folder, [...TOP_FILES, ...[...pageNames].map(pagePath)]);
    for (const input of inputs) if (input !== undefined) assertNotInTheWay(folder, input);
    for (const inner of [STUDENTS_FOLDER, KEPT_FOLDER].map((name) => path.join(folder, name)))
      if (entryAt(inner)) tryWritingIn(inner);
  });
}

/**
 * Writes all new files to a staging folder before touching the earlier ones. It is synchronous, so that Ctrl-C
 * cannot interrupt it halfway.
 */
export function writeReport(folder: string, views: Views): Cleanup {
  return inFolder(folder, () => {
    const files = new Map(views.files).set(CHECKSUMS_FILE, checksumsFileFor(views.files));
    mkdirSync(folder, { recursive: true });
    // Checked again, since grading takes a while.
    assertOnlyFilesInTheWay(folder, files.keys());
    const cleanup = planCleanup(folder, views.results, files.keys());
    const staging = mkdtempSync(path.join(folder, STAGING_PREFIX));
    const [fresh, outdated] = [path.join(staging, "new"), path.join(staging, "old")];
    const moves = (names: Iterable<string>, from: string, to: string): Move[] =>
      [...names].map((name) => [path.join(from, name), path.join(to, name)]);
    try {
      mkdirSync(path.join(fresh, STUDENTS_FOLDER), { recursive: true });
      for (const [name, contents] of files) writeFileSync(path.join(fresh, name), contents);
      moveAllOrNone([
        ...moves(cleanup.keep, folder, path.join(folder, cleanup.keepIn)),
        ...moves(cleanup.remove, folder, outdated),
        ...moves(files.keys(), fresh, folder),
      ]);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
    return cleanup;
  });
}

/** Rolls back if a move fails. On Windows, a file that is open in a spreadsheet cannot be moved. */
function moveAllOrNone(moves: readonly Move[]): void {
  const undoSteps: (() => void)[] = [];
  try {
    for (const [from, to] of moves) {
      const created = mkdirSync(path.dirname(to), { recursive: true });
      if (created) undoSteps.push(() => rmSync(created, { recursive: true }));
      renameSync(from, to);
      undoSteps.push(() => renameSync(to, from));
    }
  } catch (error) {
    for (const undo of undoSteps.toReversed()) undo();
    throw error;
  }
}

/** A folder in the way may be a submission, and a link would break if it were moved. */
function assertOnlyFilesInTheWay(folder: string, names: Iterable<string>): void {
  const assertKind = (name: string, expected: string): void => {
    const entry = entryAt(path.join(folder, name));
    const kind = entry?.isSymbolicLink() ? "link" : entry?.isDirectory() ? "folder" : "file";
    if (entry && kind !== expected) throw new Error(`${name} is a ${kind}, not a ${expected}`);
  };
  for (const name of [STUDENTS_FOLDER, KEPT_FOLDER]) assertKind(name, "folder");
  for (const name of names) assertKind(name, "file");
}

function assertNotInTheWay(folder: string, input: string): void {
  const { dev, ino } = statSync(input, { bigint: true });
  const name = TOP_FILES.find((each) => {
    const file = statSync(path.join(folder, each), { bigint: true, throwIfNoEntry: false });
    return file?.dev === dev && file.ino === ino;
  });
  if (name && !isUnmodified(folder, name, readChecksums(folder)))
    throw new Error(`it would replace ${name}, which this run reads`);
}

function tryWritingIn(folder: string): void {
  rmdirSync(mkdtempSync(path.join(folder, STAGING_PREFIX)));
}

function inFolder<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = messageOf(error).replace(/^E[A-Z]+: ([^,]*).*/s, "$1");
    throw new UsageError(`Cannot write the report to ${folder}: ${cause}. Choose another folder with --out.`);
  }
}
