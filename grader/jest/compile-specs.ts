// ts-jest takes a third of a worker's start. esbuild does the same work on another core, while Jest loads.

import { readFileSync, realpathSync } from "node:fs";
import * as esbuild from "esbuild";
import { globSync } from "tinyglobby";
import { compilerOptions } from "./specs.tsconfig.json";

/** By the real path of each file. */
export type CompiledSpecs = Record<string, { code: string; map: string }>;

/** Only ts-jest hoists `jest.mock`, and makes exports that `jest.spyOn` can replace. */
const USES_JEST = /\bjest\s*\.|@jest\/globals/;

/** Gives nothing where ts-jest should compile them all: it also has the last word on what esbuild refuses. */
export async function compileSpecs(folder: string): Promise<CompiledSpecs> {
  const files = globSync("**/*.ts", {
    cwd: folder,
    ignore: ["**/node_modules", "**/*.d.ts"],
    absolute: true,
  });
  const sources = files.map((file) => ({ file: realpathSync(file), text: readFileSync(file, "utf8") }));
  if (sources.some(({ text }) => USES_JEST.test(text))) return {};
  const compiling = sources.map(async ({ file, text }) => {
    const { code, map } = await esbuild.transform(text, {
      sourcefile: file,
      loader: "ts",
      format: "cjs",
      target: compilerOptions.target,
      tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
      supported: { "dynamic-import": false },
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
    });
    return [file, { code, map }] as const;
  });
  return Promise.all(compiling).then(Object.fromEntries<CompiledSpecs[string]>, () => ({}));
}
