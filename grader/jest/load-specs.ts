import { mkdtempSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Circus } from "@jest/types";
import { type Config, runCLI } from "jest";
import type LoadingEnvironment from "./loading-environment";
import type { Assignment } from "../assignment/assignment";
import type { Check } from "../checks/check";
import { BrokenAssignment, messageOf } from "../common/faults";
import { bundlePath } from "../common/installation";
import { placeInStack } from "../grading/check-reference";
import { SPEC_API, TYPESCRIPT } from "../suites/jest/config";
import { checkDeclaredBy } from "./declared-check";

export interface LoadedSpecs {
  checks: Check[];
  /** Errors that no code awaited or caught, such as one thrown in a spec's timer. Jest adds them as they happen. */
  uncaughtErrors: unknown[];
}

/**
 * Has Jest run the spec files, once, and resolves to the checks that they declare. That Jest run then stays open
 * until the process ends, since the checks' bodies need its modules, mocks and `expect`.
 */
export function loadSpecs({ specFiles, testFiles }: Assignment, scratchFolder: string): Promise<LoadedSpecs> {
  const specs: LoadedSpecs = { checks: [], uncaughtErrors: [] };
  const environment = bundlePath("loading-environment");
  const Environment = (createRequire(__filename)(environment) as { default: typeof LoadingEnvironment })
    .default;
  let currentFile: string | undefined;

  return new Promise((resolve, reject) => {
    Environment.listener = (event, global) => {
      if (event.name === "error") specs.uncaughtErrors.push(event.error);
      if (event.name === "start_describe_definition" && specFiles.includes(event.blockName))
        currentFile = event.blockName;

      const check = checkDeclaredBy(event, global.Error);
      if (check) specs.checks.push(check);
      else if (currentFile && !testFiles.includes(currentFile)) refuseUnsupported(event);

      if (event.name !== "run_start") return undefined;
      resolve(specs);
      return new Promise(() => undefined);
    };

    // It ends only if a spec throws while it loads.
    runJest(specFiles, environment, scratchFolder).then((error) => {
      const place = currentFile && (placeInStack(error, currentFile) ?? currentFile);
      reject(new BrokenAssignment(`${place ?? "The specs could not be run"}: ${messageOf(error)}`));
    }, reject);
  });
}

/** Specs are loaded once and their checks run for each student, so these would not do what they seem to. */
function refuseUnsupported(event: Circus.Event): void {
  const refuse = (what: string): never => {
    throw new Error(`${what} has no place in a spec: put all its code in a check.`);
  };
  if (event.name === "add_test") throw new Error("A plain `test` in a spec must be at the start of a line.");
  if (event.name === "add_hook") refuse(`\`${event.hookType}\``);
  if (event.name === "start_describe_definition" && event.mode) refuse(`\`describe.${event.mode}\``);
}

/** One test file requires all the specs, so that they share their modules. Resolves to the error that ended it. */
async function runJest(
  specFiles: string[],
  testEnvironment: string,
  scratchFolder: string,
): Promise<unknown> {
  const rootDir = mkdtempSync(path.join(scratchFolder, "jest-"));
  const quoted = specFiles.map((file) => JSON.stringify(file));
  const suite = quoted.map((file) => `describe(${file}, () => { require(${file}); });\n`);
  writeFileSync(path.join(rootDir, "specs.test.js"), suite.join(""));

  const config: Config = {
    transform: TYPESCRIPT,
    moduleNameMapper: SPEC_API,
    rootDir,
    testEnvironment,
    // No pattern holds a path, which might have brackets in it or lie under node_modules.
    testRegex: String.raw`specs\.test\.js$`,
    testPathIgnorePatterns: [],
    transformIgnorePatterns: [],
    haste: { retainAllFiles: true, forceNodeFilesystemAPI: true },
    moduleFileExtensions: ["ts", "js", "json"],
    cacheDirectory: path.join(rootDir, "cache"),
    reporters: [],
    watchman: false,
  };
  const args = { _: [], $0: "grade", config: JSON.stringify(config), runInBand: true, silent: true };
  const { results } = await runCLI(args, [rootDir]);
  return results.testResults.at(0)?.testExecError;
}
