import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { decodeText } from "../common/decode";
import { fieldsOf } from "../common/json";
import { assignmentsOf } from "./find";
import { MANIFEST_NAME } from "./manifest";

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
    const { modules } = fieldsOf(parse(decodeText(readFileSync(manifestFile))));
    return Object.keys(fieldsOf(modules));
  } catch {
    return [];
  }
}
