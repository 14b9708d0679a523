// The folder in which Jest runs a suite. It has no solution and no student's file, so a test can neither read nor run one.

import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Config } from "jest";
import type { Suite } from "../../assignment/suite";
import { decodeText } from "../../common/decode";
import { stemOf } from "../../common/source-file";
import { LOADER, type ThreadData } from "./messages";
import { JAVASCRIPT, NOT_TRANSFORMED, SPEC_API, TYPESCRIPT, WITHOUT_EXTENSIONS } from "./config";

/** Jest finds "./bob" as bob.guest. A test that opens bob.js finds nothing, and so fails on the reference. */
const STUB = "guest";

export interface Workspace extends Pick<ThreadData, "config" | "stubs" | "mockedLibraries"> {
  root: string;
}

export function createWorkspace(suite: Suite, scratchFolder: string): Workspace {
  const folder = realpathSync(mkdtempSync(path.join(scratchFolder, "suite-")));
  const root = path.join(folder, "files");
  const write = (name: string, contents: string | Buffer): string => {
    const file = path.join(root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, contents);
    return file;
  };
  const names = [...new Set(Object.values(suite.files).flat())];
  for (const name of names) {
    const bytes = readFileSync(path.join(suite.root, name));
    write(name, /\.[cm]?[jt]s$/.test(name) ? decodeText(bytes) : bytes);
  }

  const stubs: Record<string, string> = {};
  for (const [name, file] of Object.entries(suite.modules)) {
    const [home, stem] = [path.posix.dirname(file), stemOf(file)];
    const load = `globalThis[Symbol.for("${LOADER}")](${JSON.stringify(name)}, require, jest)`;
    stubs[name] = write(`${home}/${stem}.${STUB}`, `module.exports = ${load};`);
    // Jest looks for a manual mock under the module's whole file name.
    const mock = path.posix.join(home, "__mocks__", stem);
    if (names.some((each) => each.startsWith(`${mock}.`)))
      write(`${mock}.${STUB}`, `module.exports = jest.requireActual(${JSON.stringify(`./${stem}`)});`);
  }

  const rootDir = path.join(root, suite.home);
  mkdirSync(rootDir, { recursive: true });
  const config: Config = {
    ...suite.settings.jest,
    // Loading TypeScript takes longer than most suites do.
    transform: { ...JAVASCRIPT, ...(names.some((name) => /\.[cm]?ts$/.test(name)) && TYPESCRIPT) },
    transformIgnorePatterns: NOT_TRANSFORMED,
    moduleNameMapper: { ...SPEC_API, ...WITHOUT_EXTENSIONS },
    rootDir,
    roots: [root],
    moduleFileExtensions: ["js", "mjs", "cjs", "ts", "mts", "cts", "json", STUB],
    // The packages that are installed in the course.
    modulePaths: createRequire(path.join(suite.root, suite.home, "index.js")).resolve.paths("package") ?? [],
    haste: { retainAllFiles: true, forceNodeFilesystemAPI: true },
    cacheDirectory: path.join(folder, "cache"),
  };
  return { root, config, stubs, mockedLibraries: suite.mockedLibraries };
}
