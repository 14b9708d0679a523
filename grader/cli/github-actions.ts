import { appendFileSync, existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../common/faults";
import { isFolder } from "../intake/expand";
import { isWithin, nameWithin, realPathOf } from "../intake/paths";
import type { Student } from "../intake/roster";
import { annotationsOf, commandFence, type Locate } from "../reports/actions/commands";
import { jobSummary } from "../reports/actions/summary";
import type { Report } from "../reports/views";
import { printProblem } from "./print";

const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE = "." } = process.env;
const isUnderActions = GITHUB_ACTIONS === "true";

/** Under GitHub Actions, stops the runner from treating anything that `print` writes as a workflow command. */
export function withCommandsDisabled<T>(print: () => T): T {
  if (!isUnderActions) return print();
  const [open, close] = commandFence();
  process.stdout.write(`${open}\n`);
  try {
    return print();
  } finally {
    process.stdout.write(`${close}\n`);
  }
}

/** Under GitHub Actions, annotates the failing lines and writes the job's summary. */
export function reportToActions({ results, forStudents }: Report, students: readonly Student[]): void {
  if (!isUnderActions) return;
  for (const command of annotationsOf(forStudents, repositoryLocator(students)))
    process.stdout.write(`${command}\n`);
  try {
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, jobSummary(results, forStudents));
  } catch (error) {
    printProblem(`The job's summary could not be written: ${messageOf(error)}`);
  }
}

/** Maps a student's file to its path in the repository. */
function repositoryLocator(students: readonly Student[]): Locate {
  const repository = realPathOf(path.resolve(GITHUB_WORKSPACE));
  const roots = new Map(
    students.flatMap(({ id, attempts }) =>
      attempts.length === 1 ? [[id, attempts[0].submission.path]] : [],
    ),
  );
  return (id, name) => {
    const root = roots.get(id);
    if (root === undefined) return undefined;
    const file = realPathOf(path.join(isFolder(root) ? root : path.dirname(root), name));
    // A file from inside an archive cannot be annotated.
    const isInRepository = isWithin(realPathOf(root), file) && existsSync(file) && isWithin(repository, file);
    return isInRepository ? nameWithin(repository, file) : undefined;
  };
}
