// What reading a Jest suite and reading a JUnit suite have in common.

import path from "node:path";
import { MANIFEST_NAME, readManifest } from "../assignment/manifest";
import { matchesFile, type Suite } from "../assignment/suite";
import type { SourceFile } from "../common/source-file";

export function readTestSettings(
  folder: string,
  testFiles: readonly string[],
): Pick<Suite, "settings" | "omittedFiles"> {
  const { manifest, faultAt } = readManifest(path.join(folder, MANIFEST_NAME));
  const settings = manifest.tests ?? {};
  const unknown =
    settings.hidden?.findIndex((pattern) => !testFiles.some((name) => matchesFile(pattern, name))) ?? -1;
  if (unknown >= 0)
    throw faultAt(
      ["tests", "hidden", unknown],
      "no test file has this name. Only whole files can be hidden.",
    );
  const omittedFiles = testFiles.filter((name) =>
    settings.omit?.some((pattern) => matchesFile(pattern, name)),
  );
  return { settings, omittedFiles };
}

/**
 * Whether one test file, whose code is `own`, needs a data file. A file that some test names goes only with those tests.
 * Any other goes with the tests that name its folder, unless there is code in that folder too.
 */
export function namesData(
  file: string,
  own: readonly SourceFile[],
  all: readonly SourceFile[],
  code: readonly Pick<SourceFile, "path">[],
): boolean {
  const { base, dir } = path.posix.parse(file);
  const name = (files: readonly SourceFile[], step: string): boolean =>
    files.some(({ text }) => text.includes(step) && text.split(/["'`/\\]/).includes(step));
  if (name(all, base)) return name(own, base);
  const isDataFolder = dir !== "" && !code.some((each) => each.path.startsWith(`${dir}/`));
  return isDataFolder && name(own, path.posix.basename(dir));
}
