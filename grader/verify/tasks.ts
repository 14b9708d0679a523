// The tasks that `grade verify` sends to its workers.

import type { SourceFile } from "../common/source-file";
import type { SubmissionResult } from "../results/results";

export interface VerifyTasks {
  describeReference(): Promise<ReferenceInfo>;
  /** With a null `alternative`, runs the reference. */
  trySolution(seed: number, alternative: string | null): Promise<TrialResult>;
  /** The keys of the members that the checks worth points call on the reference. */
  listCalledMembers(): Promise<string[]>;
  gradeFolder(folder: string): Promise<SubmissionResult>;
  /** The wrong versions of methods that the misconceptions define. */
  listVersions(): Promise<{ path: string; name: string }[] | { problem: string }>;
  /** `index` is into the result of `listVersions`. */
  tryVersion(seed: number, index: number): Promise<TrialResult>;
  tryMutant(seed: number, changed: SourceFile, checkIds: string[]): Promise<TrialResult>;
}

export interface ReferenceInfo {
  /** The reference's files, without the provided code. */
  sources: readonly SourceFile[];
  alternatives: string[];
}

/** The result of running the checks on one program under one seed. */
export type TrialResult =
  | { kind: "passed" }
  /** `check` is the first that failed. */
  | { kind: "failed"; check: string; message: string }
  /** A student with this code would get `grader-error`. */
  | { kind: "fault"; message: string }
  /** It does not compile, or it is a misconception that cannot give its hint. */
  | { kind: "unusable"; message: string };
