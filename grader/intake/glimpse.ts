import { readdirSync } from "node:fs";
import path from "node:path";
import type { Submission } from "./submission";

const MOST_SUBMISSIONS = 10;
const MOST_NAMES = 20;

/** The names of a few files of the first few submissions, from a quick look that opens none. */
export function glimpseOf(submissions: readonly Submission[]): string[] {
  return submissions
    .slice(0, MOST_SUBMISSIONS)
    .flatMap(({ path: root }) => [root, ...namesIn(root), ...namesIn(path.join(root, "src"))]);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).slice(0, MOST_NAMES);
  } catch {
    // It is a file, or reading it properly will say what is wrong.
    return [];
  }
}
