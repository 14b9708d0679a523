// Writes Gradescope's results.json. All output is marked as plain text, or a student's output would be rendered as
// HTML.

import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { asJson } from "../../common/json";
import { count } from "../../common/words";
import { failureAsText } from "../../reports/failure";
import { printableLines } from "../../reports/printable";
import type { CheckResult, SubmissionResult } from "../../results/results";
import { sumPoints } from "../../scoring/score";
import type { Metadata } from "./metadata";
import type { AttemptResult } from "./outcome";

const AS_TEXT = { name_format: "text", output_format: "text" };

export function writeResults(folder: string, outcome: AttemptResult, metadata: Metadata): void {
  const file = path.join(folder, "results.json");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.part`, asJson(resultsOf(outcome, metadata)));
  renameSync(`${file}.part`, file);
}

function resultsOf(
  { score, paragraphs, result, earlierTests, isUnscored }: AttemptResult,
  metadata: Metadata,
): object {
  const tests = result?.status === "graded" ? result.checks.map(testOf) : earlierTests;
  const unscoredAttempts = [
    ...metadata.earlier.filter((attempt) => attempt.isUnscored).map(({ time }) => time),
    ...(isUnscored ? [metadata.submittedAt] : []),
  ].filter(Number.isFinite);
  return {
    score,
    output: printableLines([...paragraphs, ...(result ? remarksOn(result) : [])].join("\n\n")).join("\n"),
    output_format: "text",
    stdout_visibility: "hidden",
    tests: tests?.map((test) => ({ ...test, ...AS_TEXT })),
    // The next run gets these results back. Without this list, an attempt that kept an earlier score would look graded.
    extra_data: { unscoredAttempts },
  };
}

function testOf(check: CheckResult): object {
  const { title, status, score, maxScore, hidden, message = "", hint, evidence } = check;
  return {
    name: title,
    status,
    score,
    max_score: maxScore,
    output: status === "failed" ? failureAsText({ message, hint, evidence }) : undefined,
    visibility: hidden ? "hidden" : "visible",
  };
}

/** Work that was not run gets one reason instead of a list of failures. */
function remarksOn({ status, message, notes, checks }: SubmissionResult): string[] {
  const hidden = sumPoints(checks.filter((check) => check.hidden).map(({ maxScore }) => maxScore));
  return [
    ...(status === "graded" ? [] : [`${status}: ${message}`]),
    ...(status === "graded" && hidden > 0
      ? [`Hidden checks are worth ${count(hidden, "point")}. They are in the score, and are not listed.`]
      : []),
    ...notes.map((note) => `Note: ${note}`),
  ];
}
