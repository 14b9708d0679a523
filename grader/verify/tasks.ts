// What `grade verify` asks of a worker, and what it gets back.

import type { SourceFile } from "../common/source-file";
import type { SubmissionResult } from "../results/results";

export interface VerifyTasks {
  describeReference(): Promise<ReferenceInfo>;
  /** The reference, or one of its alternatives. */
  trySolution(seed: number, alternative: string | null): Promise<Outcome>;
  gradeFolder(folder: string): Promise<SubmissionResult>;
  listVersions(): Promise<{ path: string; name: string }[] | { problem: string }>;
  /** `index` is its place in that list. */
  tryVersion(seed: number, index: number): Promise<Outcome>;
  tryMutant(seed: number, changed: SourceFile, checkIds: string[]): Promise<Outcome>;
}

export interface ReferenceInfo {
  /** Its own files, without the provided code. */
  sources: readonly SourceFile[];
  alternatives: string[];
}

export type Outcome =
  | { kind: "passed" }
  /** The first check that it failed. */
  | { kind: "failed"; check: string; message: string }
  /** A student with this code would get `grader-error`. */
  | { kind: "fault"; message: string }
  /** It does not compile or, as a misconception, cannot give its hint. */
  | { kind: "unusable"; message: string };
