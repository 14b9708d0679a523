import type { Manifest } from "../../assignment/manifest";
import { isTestFile } from "../../assignment/suite";
import type { WorkerSettings } from "../../workers/pool";
import type { Layout } from "../scaffold";
import { type Draft, draftFromSolution } from "./draft";
import { draftSuite } from "./draft-suite";
import { findFiles } from "./find-files";

/** Makes an assignment of what is at a path. Tests, if there are any, take the place of generated checks. */
export function draftAssignment(
  from: string,
  layout: Layout,
  base: Manifest,
  workers: WorkerSettings,
): Promise<Draft> {
  const found = findFiles(from);
  return (found.tests.some(isTestFile) ? draftSuite : draftFromSolution)(found, layout, base, workers);
}
