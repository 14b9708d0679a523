import { readFileSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { isWithin, realPathOf } from "../intake/paths";
import { codeOf } from "../languages/code-of";
import { isInstalled } from "./traced-reads";

const OUTSIDE = /\bprocess\b(?!\.(std|argv|exit|nextTick))|(?<![.\w])fetch\(/;
const OUTSIDE_MODULE =
  /(from|require\(|import\()\s*["'`](node:)?(process|os|child_process|worker_threads|https?|net)["'`]/;
/** A test's clock and random numbers are a guest's, but a spec has the real ones. */
const REAL_TIME = /\bDate\.now\b|\bDate\(\)|\bMath\.random\b/;

/** The first of these files that the judge runs, and whose result may depend on more than files. */
export function fileInDoubt(
  files: readonly string[],
  { referenceFolder, providedFolder, suite }: Assignment,
): string | undefined {
  const tests = suite
    ? Object.values(suite.files)
        .flat()
        .map((name) => realPathOf(path.join(suite.root, name)))
    : [];
  const forGuests = [referenceFolder ?? [], providedFolder ?? []].flat().map(realPathOf);
  return files.find((file) => {
    const real = realPathOf(file);
    const isTest = tests.includes(real);
    if (!/\.[cm]?[jt]s$/.test(file) || isInstalled(file)) return false;
    if (!isTest && forGuests.some((folder) => isWithin(folder, real))) return false;
    const text = textOf(file);
    return (
      OUTSIDE_MODULE.test(text) || OUTSIDE.test(codeOf(text)) || (!isTest && REAL_TIME.test(codeOf(text)))
    );
  });
}

/** A file that was only looked for has none. */
function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}
