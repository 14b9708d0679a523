import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { messageOf, WrongCall } from "../common/faults";
import type { Results, SubmissionResult } from "../results/results";
import { assertValidResults } from "../results/validate";
import { scoresCsv } from "./csv";
import { REPORT_FILES } from "./files";
import { junitXml } from "./junit";

export interface Report {
  results: Results;
  /** The submissions as their students may see them. */
  forStudents: SubmissionResult[];
}

const VIEWS: Record<(typeof REPORT_FILES)[number], (report: Report) => string> = {
  "scores.csv": ({ results }) => scoresCsv(results),
  // A CI service shows it to whoever opened the pull request.
  "junit.xml": ({ results, forStudents }) => junitXml({ ...results, submissions: forStudents }),
  "results.json": ({ results }) => `${JSON.stringify(results, wellFormed, 2)}\n`,
};

const STAGING_PREFIX = ".plumbline-";

/** Finds out before grading that the report could not be written. It leaves nothing behind. */
export function checkReportFolder(folder: string): void {
  inFolder(folder, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error("it is a file");
    const created = mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(path.join(folder, STAGING_PREFIX)));
    if (created) rmSync(created, { recursive: true });
    const blocked = REPORT_FILES.find((name) =>
      lstatSync(path.join(folder, name), { throwIfNoEntry: false })?.isDirectory(),
    );
    if (blocked) throw new Error(`${blocked} is a folder`);
  });
}

/**
 * Every file is complete before any replaces its predecessor. It is all synchronous, so that Ctrl-C is
 * handled before or after, and never between two files.
 */
export function writeReport(folder: string, report: Report): void {
  assertValidResults(report.results);
  const files = REPORT_FILES.map((name) => ({ name, text: VIEWS[name](report) }));
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    const staging = mkdtempSync(path.join(folder, STAGING_PREFIX));
    try {
      for (const { name, text } of files) writeFileSync(path.join(staging, name), text);
      for (const { name } of files) renameSync(path.join(staging, name), path.join(folder, name));
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
}

/** Half a surrogate pair is valid JSON, but strict readers refuse the whole file for it. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;
}

function inFolder(folder: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const cause = messageOf(error).replace(/^E[A-Z]+: ([^,]*).*/s, "$1");
    throw new WrongCall(`Cannot write the report to ${folder}: ${cause}. Choose another folder with --out.`);
  }
}
