import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { globSync } from "tinyglobby";
import { decodeText } from "../common/decode";
import { fieldsOf } from "../common/json";
import { stemOf } from "../common/source-file";
import { assignmentsOf } from "./find";
import { type Manifest, MANIFEST_NAME } from "./manifest";

/** The modules that the course's other assignments require, and this one does not. */
export function otherModulesOf(folder: string, own: readonly string[]): string[] {
  const specs = path.dirname(path.resolve(folder));
  if (path.basename(specs) !== "specs") return [];
  const all = assignmentsOf(path.dirname(specs)).flatMap((name) =>
    modulesIn(path.join(specs, name, MANIFEST_NAME)),
  );
  return [...new Set(all)].filter((name) => !own.includes(name));
}

/** Next week's unfinished manifest must not stop this week's grading. */
function modulesIn(manifestFile: string): string[] {
  try {
    const manifest = parse(decodeText(readFileSync(manifestFile))) as Manifest;
    const { modules, name, reference = `../../reference/${name}`, omit = [] } = manifest;
    if (modules) return Object.keys(fieldsOf(modules));
    const files = globSync("*", {
      cwd: path.resolve(path.dirname(manifestFile), reference),
      ignore: ["*.json"],
    });
    return files.map(stemOf).filter((module) => !omit.includes(module));
  } catch {
    return [];
  }
}
