import { UsageError } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import type { Kit } from "./kit";
import type { Limits } from "./limits";
import type { Misconception } from "./misconceptions";
import type { PolicySettings } from "./policy";
import type { Requirements } from "./requirements";
import type { CodeRule } from "./check-settings";
import type { Pair } from "./pairs";

/** A file in the reference's folder. Only `grade verify` reads it, so the assignment's hash leaves it out. */
export const EQUIVALENTS_NAME = "equivalent-mutants.json";

/** The generated types that an editor reads, beside the specs. They are left out of the hash too. */
export const EDITOR_TYPES_NAME = "signatures.d.ts";

/** A manifest with its defaults filled in and its paths made absolute. Plain data, so it can be sent to workers. */
export interface Assignment extends Requirements {
  name: string;
  title: string;
  /** The folder of the manifest. */
  folder: string;
  hash: string;
  /** The same without the manifest's policy, which changes no result of a check. */
  hashOfChecks: string;
  seed: number;
  /** The modules that only the course's other assignments require. */
  otherModules: string[];
  specFiles: string[];
  /** The files with ordinary Jest tests, or with JUnit tests. A spec file may be one too. */
  testFiles: string[];
  pairs: Pair[];
  codeRules: Record<string, CodeRule>;
  /** Undefined in a kit, and if pairs are all that it has. */
  referenceFolder?: string;
  kit?: Kit;
  /** What students start from, in one language or several. */
  starterFolder?: string;
  /** Fingerprints of the starter's files, including the versions in earlier kits. */
  starterFingerprints: string[];
  misconceptions: Misconception[];
  providedFolder?: string;
  /** Code that students are given. The guest always loads this copy, never the student's. */
  provided: SourceFile[];
  /** The paths of the provided Java libraries. */
  jars: string[];
  /** The provided method that ends a frame, as "Module.method". */
  pause?: string;
  /** Whether student code gets a private folder, in its guest's memory. */
  fileAccess: boolean;
  /** The Java version to compile for. Default: that of the JDK in use. */
  javaVersion?: number;
  /** The folder of the simulation and its picture, if there is one. */
  playFolder?: string;
  limits: Limits;
  policy: PolicySettings;
}

/** Throws if there is none, with `advice` at the end of the message. */
export function referenceFolderOf(assignment: Assignment, advice?: string): string {
  refuseKit(assignment, advice);
  if (assignment.referenceFolder !== undefined) return assignment.referenceFolder;
  throw new UsageError(
    `${assignment.title} has no reference. Put a solution in reference/${assignment.name}.`,
  );
}

export function refuseKit(
  { kit, referenceFolder }: Assignment,
  advice = "That takes the instructor's assignment.",
): void {
  if (kit && referenceFolder === undefined)
    throw new UsageError(`This is a students' kit, which has no reference. ${advice}`);
}
