// A worker process: one Jest run, in which the class environment takes over.

import { AsyncLocalStorage } from "node:async_hooks";
import { mkdtempSync } from "node:fs";
import path from "node:path";
import { runCLI } from "jest";
import { preload } from "../common/bytecode";
import { messageOf } from "../common/faults";
import { bundlePath } from "../common/installation";
import { preloadTypeScript } from "../languages/typescript/precompiled";
import { endProcessTree } from "../sandbox/process-tree";
import { compileSpecs } from "../jest/compile-specs";
import { HEARTBEAT_MS, type Job, SPEC_TIMEOUT_MS, tellParent } from "./messages";
import { removeScratchFolder } from "./scratch";

preloadTypeScript();
// Jest uses this only to tell which of its tests a stray error came from, and it slows every promise.
AsyncLocalStorage.prototype.run = (
  _store: unknown,
  work: (...args: unknown[]) => never,
  ...args: unknown[]
) => work(...args);

process.once("message", (job: Job) => {
  process.once("disconnect", () => {
    // The parent was killed before it could tidy up.
    removeScratchFolder(job.scratchFolder);
    endProcessTree(process.pid);
  });
  // Whatever a language leaves in the temporary folder is then removed with ours.
  process.env.TMPDIR = process.env.TEMP = job.scratchFolder;
  setInterval(() => void tellParent({ kind: "alive" }), HEARTBEAT_MS);
  runJest(job)
    .catch((error: unknown) => process.stderr.write(`${messageOf(error)}\n`))
    .finally(() => process.exit(1));
});

async function runJest(job: Job): Promise<void> {
  const compiling = compileSpecs(job.assignment.folder);
  preload(job.environment);
  const suite = bundlePath("suite/class-suite");
  const config = {
    rootDir: path.dirname(suite),
    // Patterns hold no path of ours, which might have brackets in it or lie under node_modules.
    testRegex: String.raw`class-suite\.js$`,
    testPathIgnorePatterns: [],
    haste: { retainAllFiles: true, forceNodeFilesystemAPI: true },
    testEnvironment: bundlePath(job.environment),
    testEnvironmentOptions: { job },
    moduleNameMapper: { "^plumbline$": bundlePath("spec-api") },
    moduleFileExtensions: ["ts", "js", "json"],
    transform: { "\\.ts$": [bundlePath("spec-transformer"), await compiling] },
    transformIgnorePatterns: [],
    cacheDirectory: mkdtempSync(path.join(job.scratchFolder, "jest-")),
    testTimeout: SPEC_TIMEOUT_MS,
    reporters: [],
    watchman: false,
  };
  const { results } = await runCLI(
    { _: [], $0: "grade", config: JSON.stringify(config), runInBand: true, silent: true },
    [config.rootDir],
  );
  const crash = results.testResults.at(0)?.testExecError;
  if (crash) throw new Error(crash.message);
}
