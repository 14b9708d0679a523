// An assignment's play folder is the instructor's own code, so it is trusted like the specs.

import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { build, type BuildOptions } from "esbuild";
import { fail } from "../checks/fail";
import { BrokenAssignment, messageOf } from "../common/faults";
import { packageRoot } from "../common/installation";
import type { Simulation } from "../jest/simulation";
import type { Values } from "./messages";

export type AnySimulation = Simulation<{ modules: object }, Values, unknown>;

export const PAGE_FOLDER = path.join(packageRoot, "grader/play/page");

export async function loadSimulation(folder: string): Promise<AnySimulation> {
  const file = path.join(folder, "simulation.ts");
  const code = await bundle(folder, { entryPoints: [file], platform: "node", external: ["plumbline"] });
  const module = { exports: {} as { default?: AnySimulation } };
  const load = (name: string): unknown => (name === "plumbline" ? { fail } : createRequire(file)(name));
  const evaluate = compileFunction(code, ["module", "require"]) as (...args: unknown[]) => void;
  evaluate(module, load);
  if (!module.exports.default?.settings)
    throw new BrokenAssignment(`${file} must export a Simulation as its default.`);
  return module.exports.default;
}

/** Bundles the page's script with the assignment's picture.ts. */
export function bundlePage(folder: string): Promise<string> {
  const page = JSON.stringify(path.join(PAGE_FOLDER, "main.ts"));
  const contents = `import draw from "./picture"; import { runPage } from ${page}; runPage(draw);`;
  return bundle(folder, { stdin: { contents, resolveDir: folder }, platform: "browser" });
}

async function bundle(folder: string, options: BuildOptions): Promise<string> {
  try {
    const { outputFiles } = await build({
      ...options,
      bundle: true,
      write: false,
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new BrokenAssignment(`The play folder ${folder} does not compile. ${messageOf(error)}`);
  }
}
