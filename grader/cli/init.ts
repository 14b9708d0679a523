import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assignmentsOf } from "../assignment/find";
import { isAssignmentName, NAME_RULE } from "../assignment/setting-problems";
import { messageOf, UsageError } from "../common/faults";
import { packageRoot } from "../common/installation";
import type { SourceFile } from "../common/source-file";
import { listOf, quote } from "../common/words";
import { commandIn } from "../init/installation";
import { hasTemplate, isTaken, layoutFor, templateFiles } from "../init/scaffold";
import { EXIT } from "./exit-codes";
import { printLines } from "./print";

export interface InitFlags {
  language: string;
}

/** Names that Windows does not allow for a folder. */
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|\.$/i;

/** `grade init NAME`: writes a small assignment, and prints the next steps. */
export function init(name: string, { language }: InitFlags): number {
  if (!hasTemplate())
    throw new UsageError("This copy of Plumbline came with a students' kit, and only grades.");
  if (!isAssignmentName(name))
    throw new UsageError(`${quote(name)} cannot name an assignment. It must be ${NAME_RULE}.`);
  if (RESERVED_ON_WINDOWS.test(name))
    throw new UsageError(`"${name}" cannot name a folder on Windows. Choose another.`);

  const course = process.cwd();
  const layout = layoutFor(name, course);
  const taken = Object.values(layout).filter(isTaken);
  if (taken.length > 0)
    throw new UsageError(
      `This folder already has ${listOf(taken)}. Nothing was written: choose another name.`,
    );

  const files = templateFiles(name, language, layout, course);
  writeAllOrNone(files);

  const grade = commandIn(course);
  const assignmentFlag = assignmentsOf(course).length > 1 ? ` --assignment ${name}` : "";
  printLines(process.stdout, [
    `Wrote the assignment ${name}:`,
    ...files.map((file) => `  ${file.path}`),
    ...(assignmentFlag ? ["", "This course has several assignments, so name one with --assignment."] : []),
    "",
    `To make it your own, read ${path.join(packageRoot, "docs/instructor/first-assignment.md")}`,
    "Next, grade the two samples, see what a student sees, and test the checks themselves:",
    `  ${grade} ${layout.submissions}/*${assignmentFlag}`,
    `  ${grade} ${layout.submissions}/misses-the-pass-mark${assignmentFlag}`,
    `  ${grade} verify ${name}`,
  ]);
  return EXIT.ok;
}

/** A half-written assignment would block the next attempt. */
function writeAllOrNone(files: readonly SourceFile[]): void {
  const created: string[] = [];
  try {
    for (const file of files) {
      const newFolder = mkdirSync(path.dirname(file.path), { recursive: true });
      if (newFolder) created.push(newFolder);
      writeFileSync(file.path, file.text, { flag: "wx" });
      created.push(file.path);
    }
  } catch (error) {
    for (const each of created) rmSync(each, { recursive: true, force: true });
    throw new UsageError(`Cannot write the assignment here, so nothing was written: ${messageOf(error)}`);
  }
}
