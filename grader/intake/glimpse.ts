import { readdirSync } from "node:fs";
import path from "node:path";
import type { Part, Submission } from "./submission";

const MOST_SUBMISSIONS = 10;
const MOST_NAMES = 20;

/** The names of a few files of the first few submissions, from a quick look that opens none. */
export function glimpseOf(submissions: readonly Submission[]): string[] {
  return submissions
    .slice(0, MOST_SUBMISSIONS)
    .flatMap(({ path: root, share }) => (share ? namesOf(share.copies[0]) : namesAt(root)));
}

function namesOf(parts: readonly Part[]): string[] {
  return parts
    .slice(0, MOST_NAMES)
    .flatMap((part) =>
      "packed" in part ? part.name : namesAt(Buffer.from(part.pathBytes, "base64").toString()),
    );
}

function namesAt(root: string): string[] {
  return [root, ...namesIn(root), ...namesIn(path.join(root, "src"))];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).slice(0, MOST_NAMES);
  } catch {
    // It is a file, or reading it properly will say what is wrong.
    return [];
  }
}
