// Reads a Java project that has JUnit tests.

import { readFileSync } from "node:fs";
import path from "node:path";
import { DEFAULT_LIMITS, MAX_OUTPUT_KB } from "../../assignment/limits";
import { UsageError } from "../../common/faults";
import { isJava, outlineOf } from "../../languages/java/compile/outline";
import { describeMissing, missingLibraries } from "../../languages/java/junit/libraries";
import { namesData } from "../../prepare/suite-files";
import type { TestProject } from "./draft-suite";
import type { FoundFiles } from "./find-files";
import { BuildCache } from "./build-cache";
import { filesOf, providedFiles, sortFiles } from "./sort-files";

const FILE_CLASSES = [
  "File",
  "Files",
  "FileReader",
  "FileWriter",
  "FileInputStream",
  "FileOutputStream",
  "Path",
  "Paths",
  "FileNotFoundException",
];

export function junitProject(found: FoundFiles): TestProject {
  const { folder, files, names } = found;
  const tests = found.tests.filter((file) => isJava(file.path) && !/-info\.java$/.test(file.path));
  const cache = new BuildCache(folder, names);
  const jars = [...found.testJars.map((name) => path.join(folder, name)), ...cache.declared("test", tests)];
  for (const { group, artifact, marker } of missingLibraries(tests, jars)) {
    const isStillMissing = missingLibraries(tests, jars).some((each) => each.marker === marker);
    if (isStillMissing) jars.push(...cache.find(group, artifact));
  }
  const missing = missingLibraries(tests, jars);
  if (missing.length > 0) {
    const download = cache.tool ? ` Or run the tests once with ${cache.tool}, which downloads them.` : "";
    throw new UsageError(
      `${describeMissing(missing, path.join(folder, "lib"))}${download} Nothing was written.`,
    );
  }

  const { reference, provided } = sortFiles(found);
  const sources = [...files, ...tests];
  const data = names.filter(
    (name) =>
      !/\.(java|jar|class)$/i.test(name) &&
      (name.endsWith("junit-platform.properties") || namesData(name, sources, sources, sources)),
  );
  const read = (name: string): [string, Buffer] => [name, readFileSync(path.join(folder, name))];
  const asJar = (file: string): [string, Buffer] => [path.basename(file), readFileSync(file)];
  const dataKB = data.map(read).reduce((sum, [, bytes]) => sum + bytes.length / 1024, 0);
  const fileAccess = sources.some((file) => FILE_CLASSES.some((name) => outlineOf(file).mentions.has(name)));
  return {
    reference: filesOf(reference),
    provided: new Map([...providedFiles(provided, found), ...cache.declared("main", files).map(asJar)]),
    specs: new Map([
      ...[...tests.map((file) => file.path), ...data].map(read),
      ...jars.map(asJar).map(([name, bytes]) => [`lib/${name}`, bytes] as const),
    ]),
    settings: {
      fileAccess: fileAccess || undefined,
      limits:
        fileAccess && dataKB > DEFAULT_LIMITS.outputKB / 2
          ? { outputKB: Math.min(Math.ceil(2 * dataKB), MAX_OUTPUT_KB) }
          : undefined,
    },
  };
}
