// Reads a JavaScript or TypeScript project that has Jest tests.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { readInitialOptions } from "jest-config";
import { parse } from "jsonc-parser";
import schema from "../../assignment/assignment.schema.json";
import { isNamedAfter, type TestSettings } from "../../assignment/suite";
import type { SourceFile } from "../../common/source-file";
import type { Files } from "../../kit/files";
import { mocksIn, resolveOwn } from "../../languages/typescript/imports";
import type { FoundFiles } from "./find-files";
import type { TestProject } from "./draft-suite";
import { filesOf } from "./sort-files";

const JEST_OPTIONS = Object.keys(schema.properties.tests.properties.jest.properties);

export async function jestProject(found: FoundFiles): Promise<TestProject> {
  const tests = { jest: await jestOptionsIn(found.folder) };
  return {
    reference: readProject(found),
    specs: new Map(),
    provided: filesOf(providedAmong(found)),
    settings: { tests },
  };
}

/** The source files, and any other file that they may read. */
function readProject({ folder, files, tests, names }: FoundFiles): Files {
  const sources = [...files, ...tests];
  const isMentioned = (word: string): boolean => sources.some(({ text }) => text.includes(word));
  const mayBeRead = (name: string): boolean =>
    name.endsWith(".snap") ||
    isMentioned(path.basename(name)) ||
    (name.includes("/") && isMentioned(path.basename(path.dirname(name))));
  const wanted = names.filter((name) => sources.some((file) => file.path === name) || mayBeRead(name));
  return new Map(wanted.map((name) => [name, readFileSync(path.join(folder, name))]));
}

/**
 * The files that students are given: those in provided/, those that an Exercism exercise lists as read-only, those that
 * are only mocked, and data that both the tests and the solution import. Any other may hold part of the solution.
 */
function providedAmong({ folder, files, tests, language }: FoundFiles): SourceFile[] {
  const config = path.join(folder, ".meta/config.json");
  const exercise = (existsSync(config) ? parse(readFileSync(config, "utf8")) : {}) as {
    files?: { editor?: string[] };
  };
  const mocked = tests.flatMap((test) =>
    mocksIn(test).flatMap((specifier) => resolveOwn(specifier, test, files) ?? []),
  );
  const isTested = (file: SourceFile): boolean => tests.some((test) => isNamedAfter(test.path, file.path));
  const isImportedBy = (users: readonly SourceFile[], file: SourceFile): boolean =>
    users.some(
      (user) => language.isSource(user.path) && language.outline(user, files).imports.includes(file.path),
    );
  const isSharedData = (file: SourceFile): boolean =>
    language.isData(file.path) && isImportedBy(tests, file) && isImportedBy(files, file);
  const isOnlyMocked = (file: SourceFile): boolean =>
    mocked.includes(file) &&
    !isTested(file) &&
    tests.every(
      (test) =>
        !language.outline(test, files).imports.includes(file.path) ||
        mocksIn(test).some((each) => resolveOwn(each, test, files) === file),
    );
  return files.filter(
    (file) =>
      /(^|\/)provided\//.test(file.path) ||
      exercise.files?.editor?.includes(file.path) ||
      isOnlyMocked(file) ||
      isSharedData(file),
  );
}

/** Those of the project's options that change a verdict, and that we support. */
async function jestOptionsIn(folder: string): Promise<TestSettings["jest"]> {
  const hasOwn = [
    "package.json",
    ...["js", "cjs", "mjs", "json"].map((ending) => `jest.config.${ending}`),
  ].some((name) => existsSync(path.join(folder, name)));
  // If the settings cannot be read and the tests need them, the reference fails those tests, which names them.
  const read = hasOwn
    ? await readInitialOptions(path.resolve(folder), { skipMultipleConfigError: true }).catch(() => undefined)
    : undefined;
  const options = Object.entries(read?.config ?? {}).filter(([name]) => JEST_OPTIONS.includes(name));
  return options.length > 0 ? Object.fromEntries(options) : undefined;
}
