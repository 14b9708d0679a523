// Flags point the instructor to submissions that are worth a look.

import type { Assignment } from "../assignment/assignment";
import type { SourceFile } from "../common/source-file";
import { cut, listOf } from "../common/words";
import { languageOf } from "../languages/registry";
import type { Flag, SubmissionResult } from "../results/results";
import { isRequired, MAIN } from "../types/signature";

/** `visible` names what the sandbox refused in visible checks. `total` also counts what it refused in hidden ones. */
export function refusalFlags(visible: string[], total: number): Flag[] {
  const names = visible.map((name) => cut(name, 100));
  if (total > names.length) names.push("something that it used in a hidden check");
  return names.length > 0 ? [{ kind: "refused", text: `The sandbox refused ${listOf(names)}.` }] : [];
}

/** Adds or removes the flags that depend on the score. `files` are all the files of the submission. */
export function withFlagsForScore(
  result: SubmissionResult,
  files: readonly SourceFile[],
  assignment: Assignment,
): SubmissionResult {
  const hasFullMarks = result.score === result.maxScore;
  const flags = (result.flags ?? []).filter(({ kind }) => kind !== "passed-over" || !hasFullMarks);
  // A file with the module's name, such as Main, may still be work for another assignment.
  if (result.score === 0 && result.language !== null && definesNothingRequired(files, assignment))
    flags.push({ kind: "other-work", text: "Its files define none of the required methods." });
  return { ...result, flags: flags.length > 0 ? flags : undefined };
}

function definesNothingRequired(files: readonly SourceFile[], { signatures }: Assignment): boolean {
  const required = signatures
    .filter((each) => isRequired(each) && each.name !== MAIN && each.access !== "get")
    .map(({ name }) => name);
  const defined = files.flatMap((file) => {
    const outline = languageOf(file.path)?.outline(file, files);
    return outline ? [...outline.defines, ...outline.classes] : [];
  });
  return required.length > 0 && !required.some((name) => defined.includes(name));
}
