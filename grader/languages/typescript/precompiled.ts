import type { Script } from "node:vm";
import { version } from "typescript/package.json";
import { preload } from "../../common/bytecode";

export const TYPESCRIPT_BYTECODE = `typescript-${version}`;

export function preloadTypeScript(): Script {
  return preload(TYPESCRIPT_BYTECODE, require.resolve("typescript"));
}
