// `jest --preset plumbline`: runs the specs of a course that has Plumbline installed.

import type { Config } from "jest";
import { bundlePath } from "../common/installation";
import { SPEC_CONFIG } from "./config";

const preset: Config = {
  ...SPEC_CONFIG,
  // So that Jest never loads a student's file.
  roots: ["<rootDir>/specs"],
  testRegex: String.raw`\.spec\.ts$`,
  testEnvironment: bundlePath("test-environment"),
};

export = preset;
