import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";

/** Loads a module of grader/ whose libraries are ES modules, which Jest cannot import. */
export function bundled<Exports>(name: string): Exports {
  const entry = path.join(__dirname, "..", `${name}.ts`);
  const [{ text }] = buildSync({
    entryPoints: [entry],
    bundle: true,
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    platform: "node",
    write: false,
  }).outputFiles;
  const module = { exports: {} as Exports };
  (compileFunction(text, ["module", "require"]) as (...args: unknown[]) => void)(
    module,
    createRequire(entry),
  );
  return module.exports;
}
