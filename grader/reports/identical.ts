import { groupBy } from "../common/group";
import { splitLines } from "../common/words";
import type { SubmissionResult } from "../results/results";

/** The sets of submissions whose graded files have the same text. The members of a group have only one submission. */
export function identicalAmong(submissions: readonly SubmissionResult[]): SubmissionResult[][] {
  const byText = groupBy(submissions, ({ files = [] }) => {
    const texts = files.filter(({ unused }) => !unused).map(({ text }) => splitLines(text.trim()).join("\n"));
    return texts.length > 0 ? JSON.stringify(texts.sort()) : undefined;
  });
  return [...byText.values()].filter(
    (members) => new Set(members.map(({ upload, group, id }) => upload ?? group ?? id)).size > 1,
  );
}
