// Finds what an assignment's Jest tests import and read.

import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Assignment } from "../assignment/assignment";
import { MANIFEST_NAME } from "../assignment/manifest";
import { belongsToTests, isNamedAfter, type Suite } from "../assignment/suite";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import { type SourceFile, stemOf } from "../common/source-file";
import { folderAround, nameWithin } from "../intake/paths";
import { mocksIn, pathsIn, resolveOwn } from "../languages/typescript/imports";
import { typescript } from "../languages/typescript/language";
import { namesData, readTestSettings } from "./suite-files";

export function readJestSuite({ folder, referenceFolder, providedFolder, testFiles }: Assignment): Suite {
  const folders = [folder, referenceFolder!, ...(providedFolder ? [providedFolder] : [])];
  const root = folderAround(folders);
  const [specs, home] = folders.map((each) => nameWithin(root, each));
  const all = folders
    .flatMap((each) => readFolder(each, root))
    .filter(({ path }) => !path.endsWith(MANIFEST_NAME));
  const names = testFiles.map((file) => nameWithin(root, file));
  const { settings, omittedFiles } = readTestSettings(folder, names);

  const { setupFiles = [], setupFilesAfterEnv = [] } = settings.jest ?? {};
  const setUp = [...setupFiles, ...setupFilesAfterEnv].flatMap(
    (name) =>
      resolveOwn(name.replace("<rootDir>", "."), { path: `${home}/jest.config.js`, text: "" }, all) ?? [],
  );
  const mocks = all.filter(({ path }) => /(^|\/)__mocks__\//.test(path));
  const runsWithTests = (file: SourceFile): boolean => {
    if (setUp.includes(file) || file.path.startsWith(`${specs}/`) || !typescript.isSource(file.path))
      return true;
    const isTested = names.some((name) => isNamedAfter(name, file.path));
    return (
      file.path.startsWith(`${home}/`) && !isTested && belongsToTests(path.posix.relative(home, file.path))
    );
  };

  const modules = new Set<SourceFile>();
  const code = new Map<string, SourceFile[]>();
  for (const name of names.filter((each) => !omittedFiles.includes(each))) {
    const reached = new Set([all.find(({ path }) => path === name)!, ...setUp, ...mocks]);
    for (const file of reached) {
      for (const target of pathsIn(file).flatMap((specifier) => resolveOwn(specifier, file, all) ?? []))
        (runsWithTests(target) ? reached : modules).add(target);
    }
    code.set(name, [...reached]);
  }

  const everyText = [...code.values()].flat();
  const data = all.filter(({ path }) => !typescript.isSource(path));
  const files = [...code].map(([name, own]): [string, string[]] => {
    const needed = [
      ...own,
      ...data.filter(({ path }) =>
        path.endsWith(".snap")
          ? isSnapshotOf(name, path)
          : namesData(path, own, everyText, [{ path: name }, ...modules]),
      ),
    ];
    return [name, [...new Set(needed.map(({ path }) => path))]];
  });
  const mocked = everyText.flatMap(mocksIn).filter((name) => !name.startsWith("."));
  const mockedLibraries = [...new Set(mocked.map((name) => name.replace(/^node:/, "")))];
  return {
    root,
    home,
    files: Object.fromEntries(files),
    omittedFiles,
    modules: byName([...modules]),
    mockedLibraries,
    settings,
  };
}

function isSnapshotOf(testFile: string, file: string): boolean {
  return path.posix.basename(file) === `${path.posix.basename(testFile)}.snap`;
}

/** Where several are called index.js, each is named after its folder. */
function byName(files: readonly SourceFile[]): Suite["modules"] {
  const paths = files.map((file) => file.path);
  const nameOf = (file: string): string =>
    stemOf(file) === "index" && paths.some((other) => other !== file && stemOf(other) === "index")
      ? path.posix.basename(path.posix.dirname(file))
      : stemOf(file);
  const modules: Suite["modules"] = {};
  for (const file of paths) {
    const name = nameOf(file);
    if (Object.hasOwn(modules, name))
      throw new BrokenAssignment(
        `The tests import both ${modules[name]} and ${file}. Modules are known by their file names, so rename one.`,
      );
    modules[name] = file;
  }
  return modules;
}

function readFolder(folder: string, root: string): SourceFile[] {
  return globSync("**", { cwd: folder, ignore: ["**/node_modules"], absolute: true })
    .sort()
    .map((file) => ({
      path: nameWithin(root, file),
      text: typescript.isSource(file) ? decodeText(readFileSync(file)) : "",
    }));
}
