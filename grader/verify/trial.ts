// What `grade verify` asks of a worker, and what it hears back.

import type { Signature } from "../types/signature";
import type { SourceFile } from "../common/source-file";
import type { Task } from "../workers/messages";
import type { CheckInfo, SubmissionResult } from "../results/results";

/** Arguments and answers are plain data: they cross processes. */
export interface Trials {
  survey(): Promise<Survey>;
  /** The reference, or one of its alternatives. */
  trySolution(seed: number, alternative: string | null): Promise<Outcome>;
  gradeFolder(folder: string): Promise<SubmissionResult>;
  listVersions(): Promise<VersionInfo[] | { problem: string }>;
  /** `index` is its place in that list. */
  tryVersion(seed: number, index: number): Promise<Outcome>;
  tryMutant(seed: number, changed: SourceFile, checkIds: string[]): Promise<Outcome>;
}

export interface Trial extends Task {
  name: keyof Trials;
  args: unknown[];
}

export interface Survey {
  checks: CheckInfo[];
  /** The reference's own files, without the provided code. */
  sources: readonly SourceFile[];
  alternatives: string[];
}

export interface VersionInfo {
  path: string;
  name: Signature["name"];
}

export type Outcome =
  | { kind: "passed" }
  /** The first check that it failed. */
  | { kind: "failed"; check: string; message: string }
  /** A student with this code would get `grader-error`. */
  | { kind: "fault"; message: string }
  /** It does not compile, or as a misconception it cannot give its hint. */
  | { kind: "unusable"; message: string };
