// Workflow commands for GitHub Actions, which reads them from a step's output. No others may appear there.

import { randomUUID } from "node:crypto";
import { cut } from "../../common/words";
import type { Failure, SubmissionResult } from "../../results/results";
import { drawFailure } from "../failure";
import { failedChecks } from "../points";
import { printable } from "../printable";
import { PLAIN } from "../style";

/** Maps a submission's file name to its path in the repository, if it is there. */
export type Locate = (id: string, file: string) => string | undefined;

/** GitHub's limit for one step. The job summary lists every failure. */
const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE_LENGTH = 4000;

/** Two lines between which the runner ignores all commands. */
export function commandFence(): [open: string, close: string] {
  const token = randomUUID();
  return [`::stop-commands::${token}`, `::${token}::`];
}

/** An error annotation for each distinct failure. Every submission's first comes before any second one. */
export function annotationsOf(submissions: readonly SubmissionResult[], locate: Locate): string[] {
  return submissions
    .flatMap((submission) =>
      problemsOf(submission).map(({ title, failure }, rank) => {
        const fullTitle = submissions.length > 1 ? `${submission.id}: ${title}` : title;
        return { rank, id: submission.id, title: fullTitle, failure };
      }),
    )
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_ANNOTATIONS)
    .map(({ id, title, failure }) => annotationOf(title, failure, (file) => locate(id, file)));
}

function annotationOf(title: string, failure: Failure, locate: (file: string) => string | undefined): string {
  const { location, source } = failure.evidence ?? {};
  const place = location ?? (source && { file: source.file, line: source.failingLine ?? source.firstLine });
  const file = place && locate(place.file);
  const properties = { ...(file && { file, line: String(place.line) }), title };
  const lines = drawFailure({ ...failure, evidence: { ...failure.evidence, call: undefined } }, PLAIN);
  return errorCommand(properties, cut(lines.join("\n"), MAX_MESSAGE_LENGTH));
}

function problemsOf(submission: SubmissionResult): { title: string; failure: Failure }[] {
  const { status, message = "", source } = submission;
  if (status !== "graded") return [{ title: status, failure: { message, evidence: { source } } }];
  return failedChecks(submission)
    .filter(
      (check, index, all) =>
        check.hidden ?? index === all.findIndex((each) => each.message === check.message),
    )
    .map((check) => ({ title: `${check.title} (${check.id})`, failure: { message: "", ...check } }));
}

function errorCommand(properties: Record<string, string>, message: string): string {
  const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const listed = Object.entries(properties).map(
    ([name, value]) => `${name}=${escaped(printable(value), /[%:,]/g)}`,
  );
  return `::error ${listed.join(",")}::${escaped(message, /[%\r\n]/g)}`;
}
