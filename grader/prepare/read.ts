import { posix } from "node:path";
import type { Assignment } from "../assignment/assignment";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { hashFiles } from "../common/hash";
import { type SourceFile, stemOf } from "../common/source-file";
import { type Contents, readSubmission } from "../intake/read";
import type { Submission } from "../intake/submission";
import { languageOf, LANGUAGES } from "../languages/registry";
import { holdsOwnWork } from "./choose-files";
import { loadParser } from "../syntax/parse";

export function isSource(path: string): boolean {
  return languageOf(path) !== undefined;
}

export function isData(path: string): boolean {
  return LANGUAGES.some((language) => language.isData(path));
}

/** Reads a submission's source and data files, in every supported language. */
export async function readWork(
  submission: Submission,
  assignment: Assignment,
  reportFolder?: string,
): Promise<Contents> {
  await loadParser();
  return readSubmission(submission, {
    isSource,
    isData,
    limits: assignment.limits,
    reportFolder,
    holdsWork: (files) => holdsOwnWork(files, assignment),
  });
}

/** The hash that the submission's result would have, computed without grading it. */
export function hashOfSubmission(
  submission: Submission,
  assignment: Assignment,
  reportFolder: string,
): Promise<string | null> {
  return readWork(submission, assignment, reportFolder).then(
    ({ files }) => hashFiles(files),
    () => null,
  );
}

const referenceCache = new WeakMap<Assignment, Promise<Contents>>();

/** The files in the reference's folder, including its alternatives and misconceptions. */
export async function referenceFiles(assignment: Assignment): Promise<SourceFile[]> {
  await loadParser();
  if (assignment.referenceFolder === undefined) return [];
  if (!referenceCache.has(assignment)) {
    const reference = { id: "reference", path: assignment.referenceFolder };
    const options = {
      isSource,
      isData,
      limits: DEFAULT_LIMITS,
      holdsWork: (files: SourceFile[]) => files.length > 0,
    };
    referenceCache.set(assignment, readSubmission(reference, options));
  }
  return (await referenceCache.get(assignment)!).files;
}

/** The students' modules that the tests import, with their paths in the reference's folder. */
export function testedModules({ suite, provided }: Assignment): Map<string, string> {
  const isProvided = (name: string): boolean => provided.some(({ path }) => stemOf(path) === name);
  const own = Object.entries(suite?.modules ?? {}).filter(([name]) => !isProvided(name));
  return new Map(own.map(([name, file]) => [name, posix.relative(suite!.home, file)]));
}
