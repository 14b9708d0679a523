// Loads a kit's specs with only Jest's `expect`. That saves a student most of the install, and a second on every check.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { build, type Plugin, transform } from "esbuild";
import type { Check } from "../checks/check";
import { type CheckArguments, checkFromSpec } from "../checks/from-spec";
import { BrokenAssignment, messageOf } from "../common/faults";
import { bundlePath } from "../common/installation";
import type * as SpecApi from "./index";

/** In a bundle, each file would otherwise lose its place. */
const OWN_PLACE: Plugin = {
  name: "own place",
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path: file }) => {
      const { code } = await transform(readFileSync(file), {
        loader: file.endsWith("ts") ? "ts" : "js",
        define: { __dirname: JSON.stringify(path.dirname(file)), __filename: JSON.stringify(file) },
      });
      return { contents: code, loader: "js" };
    });
  },
};

export async function loadWithoutJest(specFiles: readonly string[]): Promise<Check[]> {
  const checks: Check[] = [];
  const load = createRequire(__filename);
  const api = load(bundlePath("spec-api")) as typeof SpecApi;
  Object.assign(globalThis, load(bundlePath("expect")), {
    describe: (_: string, declare: () => void) => declare(),
    test: (_: string, { declaration }: { declaration: CheckArguments }) =>
      checks.push(checkFromSpec(declaration, [])),
  });
  const libraries: Record<string, unknown> = { plumbline: api, "fast-check": { ...api.fc } };
  try {
    const { outputFiles } = await build({
      stdin: {
        contents: specFiles.map((file) => `require(${JSON.stringify(file)});`).join("\n"),
        resolveDir: path.dirname(specFiles[0]),
      },
      ...{
        bundle: true,
        write: false,
        platform: "node",
        packages: "external",
        keepNames: true,
        supported: { "dynamic-import": false },
        tsconfigRaw: {},
        logLevel: "silent",
      },
      banner: { js: '"use strict";' },
      plugins: [OWN_PLACE],
    });
    const run = compileFunction(outputFiles[0].text, ["require"]) as (
      require: (name: string) => unknown,
    ) => void;
    run((name) => libraries[name] ?? load(name));
  } catch (error) {
    throw new BrokenAssignment(`The specs could not be run: ${messageOf(error)}`);
  }
  return checks;
}
