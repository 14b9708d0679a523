import { readdirSync } from "node:fs";
import path from "node:path";
import type { Part, Submission } from "./submission";

const MAX_SUBMISSIONS = 10;
const MAX_NAMES = 20;

/** A sample of file names from the first few submissions. No file is opened. */
export function glimpseOf(submissions: readonly Submission[]): string[] {
  return submissions
    .slice(0, MAX_SUBMISSIONS)
    .flatMap(({ path: root, share }) => (share ? namesOf(share.copies[0]) : namesAt(root)));
}

function namesOf(parts: readonly Part[]): string[] {
  return parts
    .slice(0, MAX_NAMES)
    .flatMap((part) =>
      "packed" in part ? part.name : namesAt(Buffer.from(part.pathBytes, "base64").toString()),
    );
}

function namesAt(root: string): string[] {
  return [root, ...namesIn(root), ...namesIn(path.join(root, "src"))];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).slice(0, MAX_NAMES);
  } catch {
    // Either it is a file, or the error is reported later, when the submission is read.
    return [];
  }
}
