import type { Script } from "node:vm";
import { version } from "typescript/package.json";
import { preload } from "../../common/bytecode";

/** The names of this language's bytecode. */
export const BYTECODE = { typescript: `typescript-${version}`, guest: "node-guest" };

export function preloadTypeScript(): Script {
  return preload(BYTECODE.typescript, require.resolve("typescript"));
}
