// What the instructor should look at.

import type { Assignment } from "../assignment/assignment";
import { MAIN } from "../types/signature";
import type { SourceFile } from "../common/source-file";
import { cut, listOf } from "../common/words";
import { LANGUAGES } from "../languages/registry";
import type { Flag, SubmissionResult } from "../results/results";

/** `visible` is what was refused in visible checks, and `total` counts the hidden ones too. */
export function refusalFlags(visible: string[], total: number): Flag[] {
  const names = visible.map((name) => cut(name, 100));
  if (total > names.length) names.push("something that it used in a hidden check");
  return names.length > 0 ? [{ kind: "refused", text: `The sandbox refused ${listOf(names)}.` }] : [];
}

/** Adds and drops the flags that matter only at some scores. `files` are all of the submission's. */
export function withFlagsForScore(
  result: SubmissionResult,
  files: readonly SourceFile[],
  assignment: Assignment,
): SubmissionResult {
  const hasFullMarks = result.score === result.maxScore;
  const flags = (result.flags ?? []).filter(({ kind }) => kind !== "passed-over" || !hasFullMarks);
  // A file may have the module's name, as Main often does, and be the answer to another assignment.
  if (result.score === 0 && result.language !== null && definesNothingRequired(files, assignment))
    flags.push({ kind: "other-work", text: "Its files define none of the required methods." });
  return { ...result, flags: flags.length > 0 ? flags : undefined };
}

function definesNothingRequired(files: readonly SourceFile[], { signatures, modules }: Assignment): boolean {
  const required = signatures
    .filter(({ module, name, isImplied }) => modules.includes(module) && name !== MAIN && !isImplied)
    .map(({ name }) => name);
  const defined = files.flatMap((file) => {
    const outline = LANGUAGES.find((language) => language.isSource(file.path))?.outline(file, files);
    return outline ? [...outline.defines, ...outline.classes] : [];
  });
  return required.length > 0 && !required.some((name) => defined.includes(name));
}
