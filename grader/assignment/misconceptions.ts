import path from "node:path";
import { BrokenAssignment } from "../common/faults";
import type { SourceFile } from "../common/source-file";
import type { Hint } from "../results/results";

/** A file of wrong implementations, and the hint for a student whose code behaves like one of them. */
export interface Misconception {
  /** Relative to the reference's folder. */
  path: string;
  hint: Hint;
}

/** Subfolders are skipped: they hold shared code. */
const MISCONCEPTION = /^misconceptions\/([^/]+)\.(?!md$|txt$)\w+$/;

export function misconceptionsIn(files: readonly SourceFile[], referenceFolder: string): Misconception[] {
  return files.flatMap((file) => {
    const name = MISCONCEPTION.exec(file.path)?.[1];
    if (name === undefined) return [];
    const hint = firstComment(file.text);
    if (hint) return { path: file.path, hint: { misconception: name, hint } };
    throw new BrokenAssignment(
      `${path.join(referenceFolder, file.path)}: a misconception needs a hint. Write it as the file's first /** comment */, or as its docstring.`,
    );
  });
}

function firstComment(text: string): string | undefined {
  const body = (/^\s*"""([^]*?)"""/.exec(text) ?? /\/\*\*([^]*?)\*\//.exec(text))?.[1];
  return body
    ?.replace(/^\s*\* ?/gm, "")
    .replace(/\s+/g, " ")
    .trim();
}
