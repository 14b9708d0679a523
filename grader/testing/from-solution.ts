import { readFileSync } from "node:fs";
import path from "node:path";
import { grade, gradeClass, type Graded, type Run } from "./command";
import { type Files, folderWith, inFolders, ROOT, writeFiles } from "./workspace";

/** The text of a solution in fixtures/tests/references. */
export function referenceText(name: string): string {
  return readFileSync(path.join(ROOT, "fixtures/tests/references", name), "utf8");
}

export interface Course extends Run {
  folder: string;
  read(file: string): string;
  /** Replaces the generated checks. */
  setChecks(checks: string): void;
  grade(submissions: Record<string, Files>): Promise<Graded>;
}

/** Runs `grade init lab --from` on a folder of these files, or on one `entry` in it. */
export async function courseFrom(solution: Files, entry = ""): Promise<Course> {
  const folder = folderWith();
  const run = await grade(["init", "lab", "--from", path.join(folderWith(solution), entry)], { cwd: folder });
  const head = 'import { checksFor, fc } from "plumbline";\nconst check = checksFor();\n';
  return {
    ...run,
    folder,
    read: (file) => readFileSync(path.join(folder, file), "utf8"),
    setChecks: (checks) => writeFiles(folder, { "specs/lab/lab.spec.ts": head + checks }),
    grade: (submissions) => gradeClass(inFolders(submissions), ["--assignment", folder]),
  };
}

/** Throws if a change matches nothing, so that a test cannot go on grading the unchanged text. */
export function changed(text: string, ...changes: [from: string, to: string][]): string {
  return changes.reduce((current, [from, to]) => {
    if (!current.includes(from)) throw new Error(`The text has no ${from}`);
    return current.replace(from, () => to);
  }, text);
}
