import { asJson } from "../common/json";
import type { Notice, Results, SubmissionResult } from "../results/results";
import { assertValidResults } from "../results/validate";
import { scoresCsv } from "./csv";
import { CLASS_PAGE, FEEDBACK_FILE, GRADEBOOK_FILE, pagePath, RESULTS_FILE } from "./files";
import { junitXml } from "./junit";
import type { Assets } from "./pages/assets";
import { classPage } from "./pages/class/page";
import { pageNames } from "./pages/names";
import { pageContextOf, studentPage } from "./pages/student";
import type { Regrade } from "./regrade";

export interface Report {
  results: Results;
  /** The submissions as their students may see them. */
  forStudents: SubmissionResult[];
  regrade?: Regrade;
  notices: Notice[];
  /** The filled gradebook. */
  gradebook?: Uint8Array;
  /** The zip that an LMS hands to its students. */
  feedback?: Uint8Array;
}

export interface Views {
  results: Results;
  /** The contents of every file, by its path within the report. */
  files: Map<string, string | Uint8Array>;
}

export function viewsOf(report: Report, assets: Assets): Views {
  const { results, forStudents, gradebook, feedback } = report;
  assertValidResults(results);
  const names = pageNames(results.submissions.map(({ id }) => id));
  const context = pageContextOf(results);
  const files: Views["files"] = new Map([
    ["scores.csv", scoresCsv({ ...results, submissions: forStudents })],
    // Hidden checks are concealed, since a CI service shows this file to the author of the pull request.
    ["junit.xml", junitXml({ ...results, submissions: forStudents })],
    [CLASS_PAGE, classPage(report, names, assets)],
    [RESULTS_FILE, wellFormed(asJson(results))],
  ]);
  if (gradebook) files.set(GRADEBOOK_FILE, gradebook);
  if (feedback) files.set(FEEDBACK_FILE, feedback);
  for (const submission of forStudents) {
    const name = names.get(submission.id)!;
    files.set(pagePath(name), studentPage(submission, context, name, assets));
  }
  return { results, files };
}

/**
 * Replaces lone surrogates, which are valid JSON but make strict parsers reject the file. JSON.stringify escapes no
 * other surrogates. Escaped backslashes are matched only to skip them.
 */
function wellFormed(json: string): string {
  return json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape.length > 2 ? "\ufffd" : escape));
}
