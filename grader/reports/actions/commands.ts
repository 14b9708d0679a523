// GitHub Actions reads commands from a step's output. These are the only ones that it may find there.

import { randomUUID } from "node:crypto";
import { cut } from "../../common/words";
import type { Failure, SubmissionResult } from "../../results/results";
import { drawFailure } from "../failure";
import { failedChecks } from "../points";
import { printable } from "../printable";
import { PLAIN } from "../style";

/** Turns a student's name for one of their files into its path in the repository, if it is there. */
export type Locate = (id: string, file: string) => string | undefined;

/** GitHub shows no more for a step. The summary has them all. */
const MOST_ANNOTATIONS = 10;
const LONGEST_MESSAGE = 4000;

/** The lines before and after a stretch of output in which the runner obeys nothing. */
export function commandFence(): [open: string, close: string] {
  const token = randomUUID();
  return [`::stop-commands::${token}`, `::${token}::`];
}

/** An error on the failing line for each cause, with every submission's first before anybody's second. */
export function annotationsOf(submissions: readonly SubmissionResult[], locate: Locate): string[] {
  return submissions
    .flatMap((submission) =>
      problemsOf(submission).map(({ title, failure }, rank) => {
        const { location, source } = failure.evidence ?? {};
        const place =
          location ?? (source && { file: source.file, line: source.failingLine ?? source.firstLine });
        const file = place && locate(submission.id, place.file);
        const properties = {
          ...(file && { file, line: String(place.line) }),
          title: submissions.length > 1 ? `${submission.id}: ${title}` : title,
        };
        const message = drawFailure(
          { ...failure, evidence: { ...failure.evidence, call: undefined } },
          PLAIN,
        );
        return { rank, command: errorCommand(properties, cut(message.join("\n"), LONGEST_MESSAGE)) };
      }),
    )
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_ANNOTATIONS)
    .map(({ command }) => command);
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
