// Makes an assignment of a folder with a solution and its tests. It is built and tried in a temporary folder first.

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
import { readReference } from "../../prepare/read-reference";
import { readSuite } from "../../prepare/read-suite";
import { Solutions } from "../../runner/solutions";
import { openSuite } from "../../suites/open-suite";
import { checkAssignment } from "../../workers/grade-class";
import type { WorkerSettings } from "../../workers/pool";
import { withScratchFolder } from "../../workers/scratch";
import { editorTypesFor } from "../editor-types";
import type { Layout } from "../scaffold";
import type { Draft } from "./draft";
import { pairsIn } from "./draft-pairs";
import type { FoundFiles } from "./find-files";
import { givenSection, requiredSection, section } from "./summary";

/** A project's files, sorted into the assignment's folders. Those that turn out to be unused are not kept. */
export interface TestProject extends Record<"reference" | "specs" | "provided", Files> {
  settings: Pick<Manifest, "tests" | "fileAccess" | "limits">;
}

export async function draftSuite(
  found: FoundFiles,
  project: TestProject,
  layout: Layout,
  base: Manifest,
  workers: WorkerSettings,
): Promise<Draft> {
  const provided = [...project.provided.keys()];
  const isTestData = (name: string): boolean => project.reference.has(name) || project.specs.has(name);
  const pairs = pairsIn(
    found.folder,
    found.names.filter((name) => !isTestData(name)),
  );
  const manifest: Manifest = {
    ...base,
    seed: secretSeed(),
    provided: provided.length > 0 ? `../../${layout.provided}` : undefined,
    ...project.settings,
    tests: { runSkipped: false, points: {}, hidden: [], omit: [], ...project.settings.tests },
    pairs: pairs?.settings,
  };
  const files: Files = new Map([
    [`${layout.specs}/${MANIFEST_NAME}`, asJson(manifest)],
    ...under(layout.specs, new Map([...project.specs, ...(pairs?.files ?? [])])),
    ...under(layout.provided, project.provided),
  ]);

  return withScratchFolder(async (course) => {
    writeFiles(course, new Map([...files, ...under(layout.reference, project.reference)]));
    const loaded = loadAssignment(path.join(course, layout.specs));
    const suite = await readSuite(loaded);
    const { requirements, starter } = await readReference({ ...loaded, suite }, path.resolve(found.folder));
    const assignment = { ...loaded, suite, ...requirements };
    const solutions = new Solutions({ assignment, confinement: workers.confinement });
    const { program } = await solutions.runner();

    const needed = [...new Set(Object.values(suite.files).flat())];
    const used = [
      ...[...program.sources.map((file) => file.path), ...provided].map(
        (name) => `${layout.reference}/${name}`,
      ),
      ...needed,
    ];
    for (const [name, contents] of under(layout.reference, project.reference))
      if (used.includes(name)) files.set(name, contents);
    for (const file of starter) files.set(`${layout.starter}/${file.path}`, file.text);
    files.set(`${layout.specs}/${EDITOR_TYPES_NAME}`, editorTypesFor(assignment));

    const helpers = needed
      .filter((name) => !(name in suite.files))
      .map((name) => name.replace(`${layout.reference}/`, ""));
    const known = [
      ...Object.values(suite.modules).map((name) => path.posix.relative(suite.home, name)),
      ...provided,
    ];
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
            `To give students one of these files, ${suite.junit ? "move" : "copy"} it to ${layout.provided}, and set "provided" in the manifest to "../../${layout.provided}".`,
          ]
        : []),
      ...givenSection(provided),
      ...section(
        "These run with the tests, and a kit has them too:",
        helpers.length > 0 ? [listOf(helpers, 20)] : [],
      ),
      ...(pairs?.summary ?? []),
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
  const suite = await openSuite(assignment.suite!, scratch);
  const lines: string[] = [];
  try {
    const tests = await suite
      .findTests(solutions, assignment.seed)
      .finally(() => Promise.all([suite.end(), solutions.end()]));
    const skipped = tests.filter(({ isSkipped }) => isSkipped).length;
    const files = new Set(tests.map(({ file }) => file)).size;
    lines.push(
      `The suite has ${count(tests.length, "test")} in ${count(files, "file")}. Each is worth 1 point, unless you change that under "tests" in the manifest.`,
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
