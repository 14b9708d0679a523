// V8 bytecode, made when Plumbline is built. It spares every process compiling the same programs again.
// V8 ignores bytecode that was made under other flags, and then only time is lost.

import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import Module from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { bundlePath } from "./installation";

/** V8 accepts bytecode from another build of Node with the same V8 version, and may then crash. So each has its own. */
const NODE_BUILD = hash("sha256", JSON.stringify([process.versions, process.config, process.platform])).slice(
  0,
  12,
);

export function bytecodePath(name: string): string {
  return bundlePath(name).replace(/js$/, `${NODE_BUILD}.bytecode`);
}

function readBytecode(name: string): Buffer | undefined {
  const file = bytecodePath(name);
  return existsSync(file) ? readFileSync(file) : undefined;
}

export function compileModule(filename: string, cachedData?: Buffer): Script {
  return new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
}

/** Loads a CommonJS module so that every later `require` of it gets this copy. */
export function preload(name: string, filename = bundlePath(name)): Script {
  const script = compileModule(filename, readBytecode(name));
  const module = new Module(filename);
  const run = script.runInThisContext() as (...args: unknown[]) => void;
  run(module.exports, Module.createRequire(filename), module, filename, path.dirname(filename));
  require.cache[filename] = Object.assign(module, { filename, loaded: true });
  return script;
}
