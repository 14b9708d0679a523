// The results that a later run may reuse. Each is a line that is added as soon as it is known, so an interruption loses none.

import { hash } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { entryAt, STORED_RESULTS_FILE } from "../reports/files";
import type { SubmissionResult } from "../results/results";
import { fileInDoubt } from "./doubt";
import { areUnchanged, type Reads, stampOf } from "./traced-reads";

const STORE_VERSION = 1;

export interface Stored {
  /** Undefined if its files could not be read. */
  key?: string;
  result: SubmissionResult;
  /** What has been read since the line before. */
  reads: Reads;
}

export class ResultStore {
  /** A file of the specs because of which nothing is reused. */
  readonly doubt?: string;
  private readonly file: string;
  private readonly results = new Map<string | undefined, SubmissionResult>();
  /** Of the last line. It covers the run's settings and all earlier lines too, since a result depends on their reads. */
  private checksum: string;
  /** The earlier lines that still hold, until the file has been started again with them. */
  private kept?: string = "";
  private unsavedReads: Reads = {};

  /** `settings` are the seed, and whatever else the command decides for the whole class. */
  constructor(folder: string, assignment: Assignment, settings: object, { isFresh }: { isFresh?: boolean }) {
    this.file = path.join(folder, STORED_RESULTS_FILE);
    const programs = [process.execPath, ...readdirSync(__dirname).map((name) => path.join(__dirname, name))];
    const forChecks = { ...assignment, hash: undefined, policy: undefined };
    this.checksum = hash(
      "sha256",
      JSON.stringify([forChecks, settings, process.cwd(), programs.map(stampOf)]),
    );

    const { entries, text, checksum } = this.readChain(isFresh ? [] : this.readLines());
    const reads = entries.map((each) => each.reads);
    if (!areUnchanged(reads)) return;
    this.doubt = fileInDoubt(
      reads.flatMap((each) => Object.keys(each)),
      assignment,
    );
    if (this.doubt) return;
    [this.kept, this.checksum] = [text, checksum];
    for (const { key, result } of entries) this.results.set(key, result);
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
    const checksum = hash("sha256", this.checksum + entry);
    try {
      if (this.kept !== undefined) {
        mkdirSync(path.dirname(this.file), { recursive: true });
        rmSync(this.file, { force: true });
      }
      appendFileSync(this.file, `${this.kept ?? ""}${STORE_VERSION} ${checksum} ${entry}\n`);
      [this.kept, this.checksum, this.unsavedReads] = [undefined, checksum, {}];
    } catch {
      // It will be graded again. Writing the report gives the cause.
    }
  }

  private readLines(): string[] {
    try {
      return entryAt(this.file)?.isFile() ? readFileSync(this.file, "utf8").split("\n") : [];
    } catch {
      return [];
    }
  }

  /** Stops at a line that is cut short, edited, of another version, or of a run with other settings. */
  private readChain(lines: readonly string[]): { entries: Stored[]; text: string; checksum: string } {
    const chain = { entries: [] as Stored[], text: "", checksum: this.checksum };
    for (const line of lines) {
      const [, version, checksum, entry] = /^(\d+) (\w+) (.*)$/s.exec(line) ?? [];
      if (Number(version) !== STORE_VERSION || checksum !== hash("sha256", chain.checksum + entry)) break;
      chain.entries.push(JSON.parse(entry) as Stored);
      chain.text += `${line}\n`;
      chain.checksum = checksum;
    }
    return chain;
  }
}
