// Puts a benchmark's submissions on disk, and checks the verdicts that they were given.

import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../common/installation";
import type { BenchSubmission } from "./data/class";
import type { Command } from "./measure";

export const DATA = path.join(packageRoot, "grader/bench/data");

export function layOut(
  scratch: string,
  submissions: readonly BenchSubmission[],
): { folder: string; options: Command["options"] } {
  const folder = mkdtempSync(path.join(scratch, "run-"));
  for (const submission of submissions) {
    const own = path.join(folder, "class", submission.id);
    mkdirSync(own, { recursive: true });
    for (const [name, bytes] of filesOf(submission)) writeFileSync(path.join(own, name), bytes);
  }
  // Extra certificates slow down every start of Node, which would be unfair to the baseline.
  return {
    folder,
    options: { cwd: folder, env: { ...process.env, TMPDIR: folder, NODE_EXTRA_CA_CERTS: undefined } },
  };
}

export function filesOf({ file, source, standsAlone }: BenchSubmission): [name: string, bytes: Buffer][] {
  if (standsAlone) return [[file, Buffer.from(source)]];
  const utility = `Utility${path.extname(file)}`;
  return [
    [file, Buffer.from(source)],
    [utility, readFileSync(path.join(packageRoot, "fixtures/provided", utility))],
  ];
}

export function expectVerdicts(
  who: string,
  submissions: readonly BenchSubmission[],
  passed: (submission: BenchSubmission, index: number) => boolean | undefined,
): void {
  const misjudged = submissions.find((each, index) => passed(each, index) !== each.isCorrect);
  if (misjudged) throw new Error(`${who} misjudged ${misjudged.id}, so its time means nothing.`);
}
