// The summary for a cell of Moodle's "Feedback comments", which Moodle stores as HTML.

import type { SubmissionResult } from "../../results/results";

const MAX_TITLES = 3;
/** Matches only a summary that nobody has edited. */
const OURS =
  /^Automatic grading: (\d+ of \d+ checks passed|your code (does not compile|was not (found|run)))\.( To work on: (&#8220;[^<]*&#8221;)( and \d+ more)?\.)?$/;

/** Undefined if the cell must stay as it is. Our own earlier summary is replaced, or it would contradict a new grade. */
export function commentFor(
  { status, checks, settledFrom }: SubmissionResult,
  current: string,
): string | undefined {
  if (current !== "" && !OURS.test(current)) return undefined;
  const unrun = { "not-compiled": "does not compile", "not-found": "was not found" }[
    (settledFrom ?? status) as string
  ];
  if (unrun) return `Automatic grading: your code ${unrun}.`;
  if (status !== "graded" || settledFrom)
    return current ? "Automatic grading: your code was not run." : undefined;
  const failed = checks.filter((check) => check.status === "failed");
  const titles = failed
    .filter(({ hidden }) => !hidden)
    .slice(0, MAX_TITLES)
    .map(({ title }) => asHtml(`“${title}”`));
  const more = failed.length > titles.length ? ` and ${failed.length - titles.length} more` : "";
  const toDo = titles.length > 0 ? ` To work on: ${titles.join(", ")}${more}.` : "";
  return `Automatic grading: ${checks.length - failed.length} of ${checks.length} checks passed.${toDo}`;
}

/** Only ASCII is left, which the sheet can hold in any encoding. */
function asHtml(text: string): string {
  return text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}
