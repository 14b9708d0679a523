// Finds each student's own code, and the code that everybody was given.

import type { Assignment } from "../assignment/assignment";
import { readAll } from "../assignment/load";
import { groupBy } from "../common/group";
import type { SourceFile } from "../common/source-file";
import type { Student } from "../intake/roster";
import type { Submission } from "../intake/submission";
import { chooseFiles } from "../prepare/choose-files";
import { isSource, readWork } from "../prepare/read";
import { withNamesRestored } from "../prepare/restore-names";
import { isProvided, untouchedStarters } from "../prepare/starters";
import { labelOf } from "../reports/label";
import { Rejection } from "../results/rejection";
import { languageOf } from "../languages/registry";

export interface Work {
  /** For a group, its first member's. */
  id: string;
  label: string;
  language: string;
  files: SourceFile[];
}

export interface LeftOut {
  id: string;
  label: string;
  reason: string;
}

/** Each student's latest attempt. A group's is read once, so its members are no pair. */
export async function* readClass(
  students: readonly Student[],
  assignment: Assignment,
  reportFolder: string,
): AsyncGenerator<Work | LeftOut> {
  for (const [submission, members] of groupBy(students, ({ attempts }) => attempts.at(-1)!.submission)) {
    const who = { id: members[0].id, label: members.map(labelOf).join(", ") };
    try {
      yield { ...who, ...(await ownCode(submission, assignment, reportFolder)) };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      yield { ...who, reason: error.message };
    }
  }
}

export function givenCode({ starterFolder, provided }: Assignment): SourceFile[] {
  return [...(starterFolder ? readAll(starterFolder) : []), ...provided].filter(({ path }) => isSource(path));
}

/** The modules and the helpers that they import. Tests and old versions would only dilute a match. */
async function ownCode(
  submission: Submission,
  assignment: Assignment,
  reportFolder: string,
): Promise<Pick<Work, "language" | "files">> {
  const { share } = submission;
  const contents = await readWork(submission, assignment, reportFolder);
  if (share?.mayBeRenamed) contents.files = withNamesRestored(contents.files, assignment).files;
  const { files, modules } = chooseFiles(contents, assignment, { share });
  const [{ language }] = modules.values();
  const helpers = files.filter(({ path }) => languageOf(path) === language && !isProvided(path, assignment));
  const reached = new Set([...modules.values()].map(({ file }) => file));
  for (const file of helpers.length > reached.size ? reached : []) {
    const { imports } = language.outline(file, files);
    for (const helper of helpers) if (imports.includes(helper.path)) reached.add(helper);
  }
  const starters = untouchedStarters([...reached], assignment);
  if (starters.length === reached.size) throw new Rejection("not-found", "It is the untouched starter.");
  // Copies, so that their syntax trees are not kept.
  return {
    language: language.name,
    files: [...reached].filter((file) => !starters.includes(file)).map((file) => ({ ...file })),
  };
}
