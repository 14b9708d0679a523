import path from "node:path";
import type { Config } from "jest";
import { bundlePath, packageRoot } from "../common/installation";

/** How Jest compiles specs, under `grade` and under the preset alike. */
export const SPEC_CONFIG: Config = {
  moduleNameMapper: { "^plumbline$": bundlePath("spec-api") },
  transform: {
    "\\.ts$": [
      require.resolve("ts-jest"),
      { tsconfig: path.join(packageRoot, "grader/jest/specs.tsconfig.json") },
    ],
  },
};

/** Only a spec that waits for ever gets this far: a guest's own limits end a check long before. */
export const SPEC_TIMEOUT_MS = 30 * 60_000;

export type SpecGlobals = Pick<typeof globalThis, "Error" | "Map" | "Set">;

/**
 * The engine makes results outside Jest's sandbox, and `toEqual` tells one realm's Maps and Sets from another's.
 * Call it before Jest loads its matchers, which keep the classes that they find.
 */
export function shareCollectionsWith(sandbox: SpecGlobals): void {
  Object.assign(sandbox, { Map, Set });
}
