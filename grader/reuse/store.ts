// The results that a later run may reuse. Each is a line that is added as soon as it is known, so an interruption loses none.

import { hash } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { entryAt, STORED_RESULTS_FILE } from "../reports/files";
import type { SubmissionResult } from "../results/results";
import { areUnchanged, type Reads, stampOf } from "./traced-reads";

const STORE_VERSION = 1;

export interface Stored {
  /** Undefined if its files could not be read. */
  key?: string;
  result: SubmissionResult;
  /** What its worker had read since its previous result. */
  reads: Reads;
}

/** `settings` are the assignment, the seed and whatever else the command decides for the whole class. */
export function keyOfRun(settings: object): string {
  const grader = readdirSync(__dirname).map((name) => path.join(__dirname, name));
  return hash(
    "sha256",
    JSON.stringify([settings, process.cwd(), [process.execPath, ...grader].map(stampOf)]),
  );
}

export class ResultStore {
  private readonly file: string;
  private readonly results = new Map<string | undefined, SubmissionResult>();
  /** Whether the file is of this run, so that lines can be added to it. */
  private isCurrent;
  private unsavedReads: Reads = {};

  constructor(
    folder: string,
    private readonly runKey: string,
    { isFresh }: { isFresh?: boolean },
  ) {
    this.file = path.join(folder, STORED_RESULTS_FILE);
    const entries = isFresh ? [] : this.read();
    this.isCurrent = entries.length > 0 && areUnchanged(entries.map(({ reads }) => reads));
    if (this.isCurrent) for (const { key, result } of entries) if (key) this.results.set(key, result);
  }

  get isEmpty(): boolean {
    return this.results.size === 0;
  }

  get(key: string | undefined): SubmissionResult | undefined {
    return this.results.get(key);
  }

  /** A result is worth keeping only if code was compiled for it, and a fault of ours may not happen again. */
  add({ key, result, reads }: Stored): void {
    Object.assign(this.unsavedReads, reads);
    if (key === undefined || !["graded", "not-compiled"].includes(result.status)) return;
    const entry = JSON.stringify({ key, result, reads: this.unsavedReads });
    try {
      if (!this.isCurrent) {
        mkdirSync(path.dirname(this.file), { recursive: true });
        rmSync(this.file, { force: true });
      }
      appendFileSync(this.file, `\n${STORE_VERSION} ${this.checksumOf(entry)} ${entry}`);
      [this.isCurrent, this.unsavedReads] = [true, {}];
    } catch {
      // It will be graded again. Writing the report gives the cause.
    }
  }

  /** Leaves out a line that is cut short, edited, of another version, or of a run with another key. */
  private read(): Stored[] {
    try {
      if (!entryAt(this.file)?.isFile()) return [];
      return readFileSync(this.file, "utf8")
        .split("\n")
        .flatMap((line) => {
          const [, version, checksum, entry] = /^(\d+) (\w+) (.*)$/s.exec(line) ?? [];
          return Number(version) === STORE_VERSION && checksum === this.checksumOf(entry)
            ? (JSON.parse(entry) as Stored)
            : [];
        });
    } catch {
      return [];
    }
  }

  private checksumOf(entry: string): string {
    return hash("sha256", this.runKey + entry);
  }
}
