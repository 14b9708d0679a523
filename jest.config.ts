/** @jest-config-loader esbuild-register */
import { availableParallelism } from "node:os";
import type { Config } from "jest";

// Each project is rooted in its own folder, so Jest never loads a student's file. Patterns are regular
// expressions without <rootDir>, which break on a path that has brackets in it.
const transform: Config["transform"] = {
  "\\.ts$": ["ts-jest", { tsconfig: "<rootDir>/grader/jest/specs.tsconfig.json" }],
};

/** The packages that ship only ES modules, and that tests import, directly or not. */
const ESM_PACKAGES = ["@exodus/bytes", "execa", "p-limit", "string-width", "wrap-ansi"].join("|");

const config: Config = {
  // Only a backstop: many tests run the real command on a whole class.
  testTimeout: 300_000,
  maxConcurrency: 2,
  // Most tests wait for a command that keeps only one core busy while it starts.
  maxWorkers: Math.max(2, availableParallelism() >> 1),
  testSequencer: "<rootDir>/grader/testing/longest-first.mjs",
  projects: [
    {
      displayName: "specs",
      roots: ["<rootDir>/specs"],
      testRegex: "\\.spec\\.ts$",
      testEnvironment: "<rootDir>/dist/test-environment.js",
      moduleNameMapper: { "^plumbline$": "<rootDir>/dist/spec-api.js" },
      transform,
    },
    {
      displayName: "grader",
      roots: ["<rootDir>/grader", "<rootDir>/fixtures"],
      testRegex: "\\.test\\.ts$",
      transform: { ...transform, "/node_modules/.+\\.js$": "<rootDir>/grader/testing/esm-transformer.mjs" },
      transformIgnorePatterns: [`/node_modules/(?!(${ESM_PACKAGES})/)`],
    },
  ],
};

export default config;
