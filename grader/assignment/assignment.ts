import { WrongCall } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import type { Kit } from "./kit";
import type { Limits } from "./limits";
import type { Misconception } from "./misconceptions";
import type { PolicySettings } from "./policy";
import type { Signature } from "../types/signature";
import type { TypeDeclaration } from "../types/type-declaration";

/** In the reference's folder. Only `grade verify` reads it, so it is no part of the assignment's hash. */
export const EQUIVALENTS_NAME = "equivalent-mutants.json";

/** A manifest with its defaults filled in and its paths made absolute. Plain data: it crosses processes. */
export interface Assignment {
  name: string;
  title: string;
  /** The manifest's. */
  folder: string;
  hash: string;
  seed: number;
  /** Those that a student writes. */
  modules: string[];
  /** Those that only the course's other assignments require. */
  otherModules: string[];
  types: TypeDeclaration[];
  signatures: Signature[];
  specFiles: string[];
  /** A kit has none. */
  referenceFolder?: string;
  kit?: Kit;
  /** What students start from, in one language or several. */
  starterFolder?: string;
  /** Of its files, and of those that earlier kits had. */
  starterFingerprints: string[];
  misconceptions: Misconception[];
  providedFolder?: string;
  /** Code that students are given. A guest always gets this copy, never theirs. */
  provided: SourceFile[];
  /** The provided method that ends a frame, as "Module.method". */
  pause?: string;
  /** Whether student code gets a private folder, in its guest's memory. */
  fileAccess: boolean;
  /** The Java that all code is compiled as. Default: that of the JDK in use. */
  javaVersion?: number;
  /** Where it has a simulation and a picture. */
  playFolder?: string;
  limits: Limits;
  policy: PolicySettings;
}

/** `advice` is for whoever asked it of a kit. */
export function referenceFolderOf(
  { referenceFolder }: Assignment,
  advice = "That takes the instructor's assignment.",
): string {
  if (referenceFolder !== undefined) return referenceFolder;
  throw new WrongCall(`This is a students' kit, which has no reference. ${advice}`);
}
