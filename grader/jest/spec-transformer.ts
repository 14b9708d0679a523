// A worker's Jest transformer. What was not compiled ahead goes to ts-jest, which is loaded only then.

import { createRequire } from "node:module";
import path from "node:path";
import type { SyncTransformer } from "@jest/transform";
import { packageRoot } from "../common/installation";
import { once } from "../common/once";
import type { CompiledSpecs } from "./compile-specs";

const tsJest = once(() => {
  const { TsJestTransformer } = createRequire(__filename)("ts-jest") as typeof import("ts-jest");
  const tsconfig = path.join(packageRoot, "grader/jest/specs.tsconfig.json");
  return new TsJestTransformer({ tsconfig }) as SyncTransformer;
});

export = {
  createTransformer: (compiled: CompiledSpecs): SyncTransformer => ({
    process: (text, file, options) => compiled[file] ?? tsJest().process(text, file, options),
  }),
};
