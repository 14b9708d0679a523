// V8 bytecode for TypeScript and for the guest, made when Plumbline is built. It spares every process
// compiling them again. V8 ignores bytecode from another version or other flags, and then only time is lost.

import { existsSync, readFileSync } from "node:fs";
import Module from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { version } from "typescript/package.json";
import { bundlePath } from "../../common/installation";

export const BYTECODE = {
  typescript: bundlePath(`typescript-${version}`).replace(/js$/, "bytecode"),
  guest: bundlePath("node-guest").replace(/js$/, "bytecode"),
};

export function readBytecode(file: string): Buffer | undefined {
  return existsSync(file) ? readFileSync(file) : undefined;
}

/** Loads TypeScript so that every later `require` of it, ts-jest's too, gets this copy. */
export function preloadTypeScript(cachedData = readBytecode(BYTECODE.typescript)): Script {
  const filename = require.resolve("typescript");
  const script = new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  const module = new Module(filename);
  const run = script.runInThisContext() as (...args: unknown[]) => void;
  run(module.exports, Module.createRequire(filename), module, filename, path.dirname(filename));
  require.cache[filename] = Object.assign(module, { filename, loaded: true });
  return script;
}
