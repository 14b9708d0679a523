// Finds what an assignment's JUnit tests name and read.

import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Assignment } from "../assignment/assignment";
import { jarsIn } from "../assignment/load";
import { MANIFEST_NAME } from "../assignment/manifest";
import type { Suite } from "../assignment/suite";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import { type SourceFile, stemOf } from "../common/source-file";
import { nameWithin } from "../intake/paths";
import { simpleName } from "../languages/java/class-file/descriptors";
import { classNamesInJars } from "../languages/java/compile/jars";
import { isJava, isUnitTest, outlineOf } from "../languages/java/compile/outline";
import { providedJava } from "../languages/java/compile/provided";
import { filesUsedBy } from "../languages/java/compile/sources";
import { describeMissing, missingLibraries } from "../languages/java/junit/libraries";
import { referenceFiles } from "./read";
import { namesData, readTestSettings } from "./suite-files";

export async function readJUnitSuite(assignment: Assignment): Promise<Suite> {
  const { folder: root } = assignment;
  const reference = (await referenceFiles(assignment)).filter(
    (file) => isJava(file.path) && !/^(alternatives|misconceptions)\//.test(file.path),
  );
  const names = globSync("**", {
    cwd: root,
    ignore: ["**/node_modules", "**/*.{jar,class,ts}", MANIFEST_NAME],
  }).sort();
  const java = names
    .filter(isJava)
    .map((name) => ({ path: name, text: decodeText(readFileSync(path.join(root, name))) }));
  const withHelpers = (file: SourceFile): SourceFile[] => {
    const reached = new Set([file]);
    for (const user of reached) for (const used of filesUsedBy(user, java)) reached.add(used);
    return [...reached];
  };
  // A class may inherit all of its tests.
  const tests = java.filter(
    (file) =>
      isUnitTest(file) ||
      (outlineOf(file).tokens.some((each) => each.is("extends", "implements")) &&
        withHelpers(file).some(isUnitTest)),
  );
  const { settings, omittedFiles } = readTestSettings(
    root,
    tests.map((file) => file.path),
  );
  const code = new Map(
    tests.filter((file) => !omittedFiles.includes(file.path)).map((file) => [file.path, withHelpers(file)]),
  );
  const used = [...new Set([...code.values()].flat())];
  if (used.length === 0) throw new BrokenAssignment(`${root} has no JUnit test that counts.`);

  const jars = jarsIn(root);
  const missing = missingLibraries(used, jars);
  if (missing.length > 0) throw new BrokenAssignment(describeMissing(missing, path.join(root, "lib")));

  // A test may name a class in a string, for reflection.
  const words = new Set(
    used.flatMap((file) =>
      outlineOf(file).tokens.flatMap(({ text }) => (/^[\w$.]+$/.test(text) ? text.split(".") : text)),
    ),
  );
  const ownTypes = used.flatMap((file) => outlineOf(file).types);
  const isNamed = (name: string): boolean => words.has(name) && !ownTypes.includes(name);
  const typesIn = (file: SourceFile): string[] => outlineOf(file).topLevelTypes.filter(isNamed);
  const provided = providedJava(assignment);
  const solution = [...reference, ...provided];
  const data = names.filter((name) => !isJava(name));
  const files = [...code].map(([name, own]): [string, string[]] => [
    name,
    [
      ...own.map((file) => file.path),
      ...data.filter(
        (each) =>
          each.endsWith("junit-platform.properties") ||
          namesData(each, [...own, ...solution], [...used, ...solution], java),
      ),
    ],
  ]);
  return {
    ...{ root, home: "", omittedFiles, settings, mockedLibraries: [] },
    files: Object.fromEntries(files),
    modules: Object.fromEntries(
      reference.filter((file) => typesIn(file).length > 0).map((file) => [stemOf(file.path), file.path]),
    ),
    junit: {
      jars: jars.map((jar) => nameWithin(root, jar)),
      packages: Object.fromEntries(
        reference.flatMap((file) => typesIn(file).map((name) => [name, outlineOf(file).packageName])),
      ),
      provided: [
        ...new Set([
          ...provided.flatMap(typesIn),
          ...classNamesInJars(assignment.jars).map(simpleName).filter(isNamed),
        ]),
      ],
      declared: [
        ...new Set(
          solution.flatMap((file) => [
            ...outlineOf(file).types,
            ...outlineOf(file).methods.map(({ text }) => text),
          ]),
        ),
      ].filter(isNamed),
    },
  };
}
