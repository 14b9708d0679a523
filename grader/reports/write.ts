import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf, WrongCall } from "../common/faults";
import type { Results } from "../results/results";
import { assertValidResults } from "../results/validate";
import { scoresCsv } from "./csv";
import { junitXml } from "./junit";

// scores.csv is replaced first: it is the one that a spreadsheet may hold open and locked.
const VIEWS: Record<string, (results: Results) => string> = {
  "scores.csv": scoresCsv,
  "junit.xml": junitXml,
  "results.json": (results) => `${JSON.stringify(results, null, 2)}\n`,
};

const STAGING_PREFIX = ".plumbline-";

/** Finds out before grading that the report could not be written. It leaves nothing behind. */
export function checkReportFolder(folder: string): void {
  inFolder(folder, () => {
    const created = mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(path.join(folder, STAGING_PREFIX)));
    if (created) rmSync(created, { recursive: true });
    const blocked = Object.keys(VIEWS).find((name) =>
      lstatSync(path.join(folder, name), { throwIfNoEntry: false })?.isDirectory(),
    );
    if (blocked) throw new Error(`${blocked} is a folder`);
  });
}

/**
 * Every file is complete before any replaces its predecessor. It is all synchronous, so that Ctrl-C is
 * handled before or after, and never between two files.
 */
export function writeReport(folder: string, results: Results): void {
  assertValidResults(results);
  const files = Object.entries(VIEWS).map(([name, view]) => ({ name, text: view(results) }));
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    const staging = mkdtempSync(path.join(folder, STAGING_PREFIX));
    try {
      for (const { name, text } of files) writeFileSync(path.join(staging, name), text, { flush: true });
      for (const { name } of files) renameSync(path.join(staging, name), path.join(folder, name));
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
}

function inFolder(folder: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const cause = messageOf(error).replace(/^E[A-Z]+: ([^,]*).*/s, "$1");
    throw new WrongCall(`Cannot write the report to ${folder}: ${cause}. Choose another folder with --out.`);
  }
}
