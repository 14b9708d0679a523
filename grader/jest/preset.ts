// `jest --preset plumbline`: runs the specs and the tests of a course that has Plumbline installed.

import path from "node:path";
import type { Config } from "jest";
import { bundlePath } from "../common/installation";
import { JAVASCRIPT, NOT_TRANSFORMED, SPEC_API, TYPESCRIPT, WITHOUT_EXTENSIONS } from "../suites/jest/config";
import { assignmentsWithTests } from "./course";

const withTests = assignmentsWithTests(process.cwd());
const testFiles = withTests.flatMap((each) => each.testFiles);
// Jest adapts a pattern's slashes to the system.
const asPattern = (file: string): string =>
  `${file.replaceAll(path.sep, "/").replace(/[$^.*+?()[\]{}|]/g, "\\$&")}$`;

const preset: Config = {
  transform: { ...JAVASCRIPT, ...TYPESCRIPT },
  transformIgnorePatterns: NOT_TRANSFORMED,
  moduleNameMapper: { ...SPEC_API, ...(withTests.length > 0 && WITHOUT_EXTENSIONS) },
  // So that Jest never loads a student's file.
  roots: ["<rootDir>/specs", ...withTests.map(({ referenceFolder }) => referenceFolder!)],
  testRegex: [String.raw`\.spec\.ts$`, ...testFiles.map(asPattern)],
  testEnvironment: bundlePath("test-environment"),
};

export = preset;
