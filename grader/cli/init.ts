import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assignmentsOf } from "../assignment/find";
import { isAssignmentName, NAME_RULE } from "../assignment/setting-problems";
import { messageOf, UsageError } from "../common/faults";
import { packageRoot } from "../common/installation";
import { listOf, quote } from "../common/words";
import { commandIn } from "../init/installation";
import {
  hasTemplate,
  isTaken,
  type Layout,
  layoutFor,
  schemaSetting,
  templateFiles,
  withEditorSettings,
} from "../init/scaffold";
import type { Files } from "../kit/files";
import { printable } from "../reports/printable";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printLines } from "./print";
import { type IsolationFlag, setUpSandbox } from "./setup";

export interface InitFlags extends IsolationFlag {
  language: string;
  from?: string;
}

/** Names that Windows does not allow for a folder. */
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|\.$/i;

/** `grade init NAME`: writes an assignment, from a template or from a solution, and prints the next steps. */
export async function init(name: string, flags: InitFlags): Promise<number> {
  if (!hasTemplate())
    throw new UsageError("This copy of Plumbline came with a students' kit, and only grades.");
  if (!isAssignmentName(name))
    throw new UsageError(`${quote(name)} cannot name an assignment. It must be ${NAME_RULE}.`);
  if (RESERVED_ON_WINDOWS.test(name))
    throw new UsageError(`"${name}" cannot name a folder on Windows. Choose another.`);

  const course = process.cwd();
  const layout = layoutFor(name, course);
  const taken = [
    layout.specs,
    layout.reference,
    layout.starter,
    flags.from === undefined ? layout.submissions : layout.provided,
  ].filter(isTaken);
  if (taken.length > 0)
    throw new UsageError(
      `This folder already has ${listOf(taken)}. Nothing was written: choose another name.`,
    );

  const { files, summary } = await (flags.from === undefined
    ? { files: templateFiles(name, flags.language, layout, course), summary: [] }
    : fromSolution(name, flags.from, layout, flags));
  const written = withEditorSettings(files, course);
  writeAllOrNone(written);

  const grade = commandIn(course);
  const assignmentFlag = assignmentsOf(course).length > 1 ? ` --assignment ${name}` : "";
  const hasReference = [...files.keys()].some((file) => file.startsWith(layout.reference));
  const nextSteps =
    flags.from === undefined
      ? [
          `To make it your own, read ${path.join(packageRoot, "docs/instructor/first-assignment.md")}`,
          "Next, grade the two samples, see what a student sees, and test the checks themselves:",
          `  ${grade} ${layout.submissions}/*${assignmentFlag}`,
          `  ${grade} ${layout.submissions}/misses-the-pass-mark${assignmentFlag}`,
        ]
      : [
          `Next, grade your class${hasReference ? ", and test the checks themselves" : ""}:`,
          `  ${grade} submissions/* --assignment ${name}`,
        ];
  printLines(process.stdout, [
    `Wrote the assignment ${name}:`,
    ...[...written.keys()].map((file) => `  ${file}`),
    ...summary.map(printable),
    ...(assignmentFlag ? ["", "This course has several assignments, so name one with --assignment."] : []),
    "",
    ...nextSteps,
    ...(hasReference ? [`  ${grade} verify ${name}`] : []),
  ]);
  return EXIT.ok;
}

async function fromSolution(
  name: string,
  from: string,
  layout: Layout,
  flags: InitFlags,
): Promise<{ files: Files; summary: string[] }> {
  const { draftAssignment } = await import("../init/from");
  const signal = watchForInterruption();
  const base = { ...schemaSetting(layout, process.cwd()), schemaVersion: 1 as const, name };
  return draftAssignment(from, layout, base, await setUpSandbox(flags, signal));
}

/** A half-written assignment would block the next attempt. */
function writeAllOrNone(files: Files): void {
  const created: string[] = [];
  try {
    for (const [file, contents] of files) {
      const newFolder = mkdirSync(path.dirname(file), { recursive: true });
      if (newFolder) created.push(newFolder);
      writeFileSync(file, contents, { flag: "wx" });
      created.push(file);
    }
  } catch (error) {
    for (const each of created) rmSync(each, { recursive: true, force: true });
    throw new UsageError(`Cannot write the assignment here, so nothing was written: ${messageOf(error)}`);
  }
}
