// A class for the Jest suite in suite/: no two alike, and a third wrong.

import { readFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../../common/installation";
import { type BenchSubmission, classOf, type Mistake } from "./class";

const MISTAKES: Mistake[] = [
  ["count <= 0", "count < 0"],
  ["keys()].sort()", "keys()]"],
  ["[...items].sort", "items.sort"],
  ['.padStart(2, "0")', ""],
  ["sum + price, 0", "sum + price"],
];

export function suiteClass(size: number): BenchSubmission[] {
  const solution = readFileSync(path.join(packageRoot, "grader/bench/data/suite/inventory.js"), "utf8");
  const solutionOf = (index: number): string => solution.replaceAll("#counts", `#counts${index}`);
  return classOf(size, "inventory.js", solutionOf, MISTAKES).map((each) => ({ ...each, standsAlone: true }));
}
