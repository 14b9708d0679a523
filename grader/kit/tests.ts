import { readFileSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { KIT_FILES, KIT_TESTS, KIT_VERSION } from "../assignment/kit";
import { BrokenAssignment } from "../common/faults";
import { asJson } from "../common/json";
import type { Files } from "./files";
import type { DeclaredCheck } from "./recording";

/** The visible tests, with their helpers and data, by their paths in the kit's folder of checks. */
export function copyTests(
  { suite, specFiles, testFiles }: Assignment,
  checks: readonly DeclaredCheck[],
): Files {
  const tests = checks.flatMap(({ test }) => (test && !test.hidden ? test : []));
  if (!suite || tests.length === 0) return new Map();
  const mixed = specFiles.find((file) => testFiles.includes(file));
  if (mixed)
    throw new BrokenAssignment(
      `${mixed} has both checks and plain tests. For a kit, give each kind a file of its own.`,
    );

  const files = Object.fromEntries(tests.map(({ file }) => [file, suite.files[file]]));
  const names = new Set([...Object.values(files).flat(), ...(suite.junit?.jars ?? [])]);
  const hidden = checks.find(({ test }) => test?.hidden && names.has(test.file));
  if (hidden)
    throw new BrokenAssignment(
      `A visible test imports ${hidden.test!.file}, which is hidden. Move what they share to a helper.`,
    );

  const { home, modules, mockedLibraries, settings, junit } = suite;
  const stored = {
    home,
    files,
    omittedFiles: [],
    modules,
    mockedLibraries,
    settings: { jest: settings.jest, runSkipped: settings.runSkipped },
    junit,
    tests,
  };
  return new Map<string, string | Uint8Array>([
    [KIT_FILES.suite, asJson({ schemaVersion: KIT_VERSION, ...stored })],
    ...[...names].map((name) => [`${KIT_TESTS}/${name}`, readFileSync(path.join(suite.root, name))] as const),
  ]);
}
