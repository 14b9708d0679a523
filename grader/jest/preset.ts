// `jest --preset plumbline`: runs the specs of a course that has Plumbline installed.

import path from "node:path";
import type { Config } from "jest";
import { bundlePath, packageRoot } from "../common/installation";

const preset: Config = {
  // So that Jest never loads a student's file.
  roots: ["<rootDir>/specs"],
  testRegex: String.raw`\.spec\.ts$`,
  testEnvironment: bundlePath("plain-environment"),
  transform: {
    "\\.ts$": [
      require.resolve("ts-jest"),
      { tsconfig: path.join(packageRoot, "grader/jest/specs.tsconfig.json") },
    ],
  },
};

export = preset;
