// Makes an assignment of a folder with a solution and its Jest tests. It is built and tried in a temporary folder first.

import path from "node:path";
import { type Assignment, EDITOR_TYPES_NAME } from "../../assignment/assignment";
import { loadAssignment } from "../../assignment/load";
import { type Manifest, MANIFEST_NAME } from "../../assignment/manifest";
import { secretSeed } from "../../assignment/seed";
import { unlessAborted } from "../../common/abort";
import { BrokenAssignment } from "../../common/faults";
import { asJson } from "../../common/json";
import { count, listOf, splitLines } from "../../common/words";
import { type Files, under, writeFiles } from "../../kit/files";
import { testedModules } from "../../prepare/read";
import { readReference } from "../../prepare/read-reference";
import { readSuite } from "../../prepare/read-suite";
import { Solutions } from "../../runner/solutions";
import { JestSuite } from "../../suites/jest/jest-suite";
import { checkAssignment } from "../../workers/grade-class";
import type { WorkerSettings } from "../../workers/pool";
import { withScratchFolder } from "../../workers/scratch";
import { editorTypesFor } from "../editor-types";
import type { Layout } from "../scaffold";
import type { Draft } from "./draft";
import type { FoundFiles } from "./find-files";
import { jestOptionsIn, providedAmong, readProject } from "./jest-project";
import { givenSection, requiredSection, section } from "./summary";

export async function draftSuite(
  found: FoundFiles,
  layout: Layout,
  base: Manifest,
  workers: WorkerSettings,
): Promise<Draft> {
  const project = readProject(found);
  const provided = providedAmong(found);
  const jest = await jestOptionsIn(found.folder);
  const manifest: Manifest = {
    ...base,
    seed: secretSeed(),
    provided: provided.length > 0 ? `../../${layout.provided}` : undefined,
    tests: { runSkipped: false, points: {}, hidden: [], omit: [], jest },
  };
  const files: Files = new Map([
    [`${layout.specs}/${MANIFEST_NAME}`, asJson(manifest)],
    ...provided.map((file) => [`${layout.provided}/${file.path}`, file.text] as const),
  ]);

  return withScratchFolder(async (course) => {
    writeFiles(course, new Map([...files, ...under(layout.reference, project)]));
    const loaded = loadAssignment(path.join(course, layout.specs));
    const suite = readSuite(loaded);
    const { requirements, starter } = await readReference({ ...loaded, suite }, path.resolve(found.folder));
    const assignment = { ...loaded, suite, ...requirements };
    const solutions = new Solutions({ assignment, confinement: workers.confinement });
    const { program } = await solutions.runner();

    const helpers = [...new Set(Object.values(suite.files).flat())];
    const used = [
      ...[...program.sources, ...provided].map((file) => `${layout.reference}/${file.path}`),
      ...helpers,
    ];
    for (const [name, contents] of under(layout.reference, project))
      if (used.includes(name)) files.set(name, contents);
    for (const file of starter) files.set(`${layout.starter}/${file.path}`, file.text);
    files.set(`${layout.specs}/${EDITOR_TYPES_NAME}`, editorTypesFor(assignment));

    const others = helpers
      .filter((name) => !(name in suite.files))
      .map((name) => path.posix.relative(layout.reference, name));
    const known = [...testedModules(assignment).values(), ...provided.map((file) => file.path)];
    const own = program.sources.map((file) => file.path).filter((name) => !known.includes(name));
    const outcome = await unlessAborted(tryTests(assignment, solutions, course, workers), workers.signal);
    const summary = [
      ...requiredSection(assignment, program),
      ...section(
        "Your solution also uses these, which students do not get:",
        own.length > 0 ? [listOf(own, 20)] : [],
      ),
      ...(assignment.modules.length + own.length > 1
        ? [
            `To give students one of these files, copy it to ${layout.provided}, and set "provided" in the manifest to "../../${layout.provided}".`,
          ]
        : []),
      ...givenSection(provided.map((file) => file.path)),
      ...section(
        "These run with the tests, and a kit has them too:",
        others.length > 0 ? [listOf(others, 20)] : [],
      ),
      "",
      ...outcome.map((line) => line.replaceAll(course + path.sep, "")),
    ];
    return { files, summary };
  });
}

/** What the instructor should know about the tests. The assignment is written even if some fail, so that they can be left out. */
async function tryTests(
  assignment: Assignment,
  solutions: Solutions,
  scratch: string,
  workers: WorkerSettings,
): Promise<string[]> {
  const suite = new JestSuite(assignment.suite!, scratch);
  const lines: string[] = [];
  try {
    const tests = await suite
      .findTests(solutions, assignment.seed)
      .finally(() => Promise.all([suite.end(), solutions.end()]));
    const skipped = tests.filter(({ isSkipped }) => isSkipped).length;
    lines.push(
      `The suite has ${count(tests.length, "test")} in ${count(assignment.testFiles.length, "file")}. Each is worth 1 point, unless you change that under "tests" in the manifest.`,
      ...(skipped > 0
        ? [
            `${count(skipped, "test")} ${skipped === 1 ? "is" : "are"} skipped. To count skipped tests, set "runSkipped" to true there.`,
          ]
        : []),
    );
    await checkAssignment(assignment, assignment.seed, workers);
  } catch (error) {
    if (!(error instanceof BrokenAssignment)) throw error;
    lines.push("", ...splitLines(error.message));
  }
  return lines;
}
