import type { Manifest } from "../../assignment/manifest";
import { isJUnitFile, isTestFile } from "../../assignment/suite";
import { UsageError } from "../../common/faults";
import { loadParser } from "../../syntax/parse";
import type { WorkerSettings } from "../../workers/pool";
import type { Layout } from "../scaffold";
import { type Draft, draftFromSolution } from "./draft";
import { draftPairs, pairsIn } from "./draft-pairs";
import { draftSuite } from "./draft-suite";
import { findFiles } from "./find-files";
import { jestProject } from "./jest-project";
import { junitProject } from "./junit-project";

/** Makes an assignment of what is at a path. Tests and pairs, if there are any, take the place of generated checks. */
export async function draftAssignment(
  from: string,
  layout: Layout,
  base: Manifest,
  workers: WorkerSettings,
): Promise<Draft> {
  await loadParser();
  const found = findFiles(from);
  const hasSolution = found.files.length > 0;
  const readProject = found.tests.some(isJUnitFile)
    ? junitProject
    : found.tests.some(isTestFile) && jestProject;
  if (readProject && !hasSolution)
    throw new UsageError(`${from} has tests, but no solution. Add one that passes them.`);
  if (readProject) return draftSuite(found, await readProject(found), layout, base, workers);
  const pairs = pairsIn(found.folder, found.names);
  if (pairs) return draftPairs(found, pairs, layout, base, workers);
  if (hasSolution) return draftFromSolution(found, layout, base, workers);
  throw new UsageError(
    `${from} holds no solution in Java, Python, TypeScript or JavaScript, and no pairs such as 1.in and 1.out.`,
  );
}
