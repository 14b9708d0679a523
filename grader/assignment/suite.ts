// An instructor's own Jest or JUnit tests, each of which is a check. See docs/instructor/test-suites.md.

import { type SourceFile, stemOf } from "../common/source-file";

/** The manifest's `tests`. */
export interface TestSettings {
  runSkipped?: boolean;
  points?: Record<string, number>;
  hidden?: string[];
  omit?: string[];
  /** Some of Jest's own options. */
  jest?: { setupFiles?: string[]; setupFilesAfterEnv?: string[] };
}

/** Paths are relative to `root`, with forward slashes. */
export interface Suite {
  root: string;
  /** The reference's folder, which is Jest's `<rootDir>`. */
  home: string;
  /** For each test file: that file, and the helpers and data that it needs. */
  files: Record<string, string[]>;
  omittedFiles: string[];
  /** The file of each student's or provided module that the tests import, by the module's name. */
  modules: Record<string, string>;
  /** The packages and Node modules that a test passes to `jest.mock`. */
  mockedLibraries: string[];
  settings: TestSettings;
  junit?: JUnitSuite;
  /** A kit has them, because it has no reference to load the files with. */
  tests?: SuiteTest[];
}

export interface JUnitSuite {
  jars: string[];
  /** The package of each top-level class of the reference that the tests name. */
  packages: Record<string, string>;
  /** The provided classes that they name. */
  provided: string[];
  /** The classes and methods of the reference and of the provided code that they name. */
  declared: string[];
}

export interface SuiteTest {
  id: string;
  file: string;
  name: string;
  /** What JUnit knows it by. */
  key?: string;
  /** For Jest: its position in its file, from 0, and how many tests that file has. */
  number?: number;
  outOf?: number;
  points: number;
  hidden?: true;
}

const CODE = /\.[cm]?[jt]s$/i;
const TEST_PLACE = /[._-](test|spec)s?\.\w+$|(^|\/)(__tests__|tests?|specs?)[/.]/i;
const SUPPORT_PLACE =
  /(^|\/)((__mocks__|__fixtures__|fixtures|mocks)\/|(test[-_]?(utils?|helpers?|data)|jest\.setup|setup-?tests?)[/.])/i;
const DECLARES_TEST = /(?<![\w.$])[xf]?(test|it|describe)(\.\w+)*[(`]/;
const STARTS_WITH_TEST = /^\s*[xf]?(test|it)(\.\w+)*[(`]/m;

/** A spec may use `describe`, and may mention a test in a comment. */
export function isSpecWithTests({ path, text }: SourceFile): boolean {
  return path.endsWith(".spec.ts") && STARTS_WITH_TEST.test(text);
}

export function isTestFile({ path, text }: SourceFile): boolean {
  return CODE.test(path) && TEST_PLACE.test(path) && DECLARES_TEST.test(text);
}

export function isJUnitFile({ path, text }: SourceFile): boolean {
  return /\.java$/i.test(path) && /\b(org\.junit|junit\.framework)\b/.test(text);
}

/** Whether a file runs with the tests. Any other source file of a solution runs in a guest. */
export function belongsToTests(path: string): boolean {
  return !CODE.test(path) || TEST_PLACE.test(path) || SUPPORT_PLACE.test(path);
}

/** Such as stack.test.js for stack.js. */
export function isNamedAfter(testFile: string, file: string): boolean {
  return /^(.*)[._-](test|spec)s?$/i.exec(stemOf(testFile))?.[1] === stemOf(file);
}

/** A pattern names a file or a folder, by the end of its path. `*` stands for any text. */
export function matchesFile(pattern: string, file: string): boolean {
  return new RegExp(`(^|/)${asRegExp(pattern.replaceAll("\\", "/").replace(/^\.\/|\/$/g, ""))}(/|$)`).test(
    file,
  );
}

/** A pattern is a test's full name, or a describe block's. */
export function matchesName(pattern: string, name: string): boolean {
  return new RegExp(`^${asRegExp(pattern)}( |$)`, "s").test(name);
}

function asRegExp(pattern: string): string {
  return pattern.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replaceAll("*", ".*");
}
