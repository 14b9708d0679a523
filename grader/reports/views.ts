import type { Notice, Results, SubmissionResult } from "../results/results";
import { assertValidResults } from "../results/validate";
import { scoresCsv } from "./csv";
import type { REPORT_FILES } from "./files";
import { junitXml } from "./junit";
import type { Assets } from "./pages/assets";
import { classPage } from "./pages/class/page";
import { pageNames } from "./pages/names";
import { studentPage } from "./pages/student";
import type { Regrade } from "./regrade";

export interface Report {
  results: Results;
  /** The submissions as their students may see them. */
  forStudents: SubmissionResult[];
  regrade?: Regrade;
  notices: Notice[];
  /** The filled sheet. */
  gradebook?: Uint8Array;
}

/** The text of every file of a report, by its name. */
export interface Views {
  files: Record<(typeof REPORT_FILES)[number], string>;
  studentPages: Map<string, string>;
  gradebook?: Uint8Array;
}

export function viewsOf(report: Report, assets: Assets): Views {
  const { results, forStudents, gradebook } = report;
  assertValidResults(results);
  const names = pageNames(results.submissions.map(({ id }) => id));
  const occasion = {
    title: results.assignmentTitle ?? results.assignment,
    leftOutOfKit: results.leftOutOfKit,
  };
  return {
    files: {
      "scores.csv": scoresCsv({ ...results, submissions: forStudents }),
      // A CI service shows it to whoever opened the pull request.
      "junit.xml": junitXml({ ...results, submissions: forStudents }),
      "index.html": classPage(report, names, assets),
      "results.json": `${wellFormed(JSON.stringify(results, undefined, 2))}\n`,
    },
    gradebook,
    studentPages: new Map(
      forStudents.map((submission) => {
        const name = names.get(submission.id)!;
        return [name, studentPage(submission, occasion, name, assets)];
      }),
    ),
  };
}

/**
 * Half a surrogate pair is valid JSON, but strict readers refuse the whole file for it. Only a half is
 * written as an escape, and an escaped backslash is matched so as to be passed over.
 */
function wellFormed(json: string): string {
  return json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape.length > 2 ? "\ufffd" : escape));
}
