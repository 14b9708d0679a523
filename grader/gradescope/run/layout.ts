import { chmodSync, chownSync, existsSync, statSync } from "node:fs";
import path from "node:path";

/** Gradescope's /autograder. */
export interface Layout {
  root: string;
  source: string;
  submission: string;
  results: string;
  metadata: string;
}

const STICKY = 0o1000;

export function layoutAt(root: string): Layout {
  return {
    root,
    source: path.join(root, "source"),
    submission: path.join(root, "submission"),
    results: path.join(root, "results"),
    metadata: path.join(root, "submission_metadata.json"),
  };
}

/** Removes other users' access. Nothing inside a closed folder can be reached, whatever its own permissions. */
export function lockUp({ root, source, submission, results, metadata }: Layout): void {
  for (const entry of [source, submission, results, metadata, path.join(root, "run_autograder")]) {
    if (!existsSync(entry)) continue;
    if (process.getuid?.() === 0) chownSync(entry, 0, 0);
    chmodSync(entry, statSync(entry).mode & 0o700);
  }
  // Anyone who can write to the parent folder could replace these entries, unless it is sticky like /tmp.
  const { mode } = statSync(root);
  if (mode & 0o022 && !(mode & STICKY)) chmodSync(root, mode & ~0o022);
}
