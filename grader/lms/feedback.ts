// feedback.zip, which Canvas or Moodle takes back and hands to each student.

import { strToU8, type Zippable, zipSync } from "fflate";
import { groupBy } from "../common/group";
import { splitLines } from "../common/words";
import { labelOf } from "../reports/label";
import type { Assets } from "../reports/pages/assets";
import { pageContextOf, studentPage } from "../reports/pages/student";
import { printable } from "../reports/printable";
import { PLAIN } from "../reports/style";
import { drawSubmission } from "../reports/terminal/submission";
import type { Notice, Results, SubmissionResult } from "../results/results";
import { sumPoints } from "../scoring/score";
import { isDeepStrictEqual } from "node:util";

export interface Feedback {
  bytes?: Uint8Array;
  notices: Notice[];
}

const PAGE = "feedback.html";
/** So that the same results give the same bytes. */
const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1), level: 1 } as const;

/** `forStudents` are the submissions with their hidden checks concealed. */
export function feedbackFor(
  results: Results,
  forStudents: readonly SubmissionResult[],
  assets: Assets,
): Feedback {
  const { source, shard, leftOutOfKit } = results;
  if ((source !== "canvas" && source !== "moodle") || shard || leftOutOfKit) return { notices: [] };
  const context = pageContextOf(results);
  const entries: Zippable = {};
  const unanswered = forStudents.filter(({ upload }) => upload === undefined);
  for (const [upload, members] of groupBy(forStudents, (each) => each.upload)) {
    const submission = sharedBy(members);
    const page = (): Uint8Array => strToU8(studentPage(submission, context, PAGE, assets));
    if (submission.score === null) unanswered.push(...members);
    else if (source === "moodle") entries[`${upload}/${PAGE}`] = page();
    // Canvas shows it under the name of the student's own file, so it must open as that kind of file.
    else
      entries[upload] = upload.endsWith(".zip")
        ? zipSync({ [PAGE]: page() }, ZIP_OPTIONS)
        : strToU8(asText(submission, context.title));
  }
  const text =
    "Not in feedback.zip, since they have no score, or no file in the download that can be answered:";
  return {
    bytes: Object.keys(entries).length > 0 ? zipSync(entries, ZIP_OPTIONS) : undefined,
    notices: unanswered.length > 0 ? [{ text, items: unanswered.map(labelOf) }] : [],
  };
}

/** All of a group get one file, so it leaves out one member's name and any adjustment that is not everybody's. */
function sharedBy(members: readonly SubmissionResult[]): SubmissionResult {
  const chosen = members.find(({ adjustments }) => adjustments.length === 0) ?? members[0];
  if (chosen.group === undefined) return chosen;
  const shared = { ...chosen, id: chosen.group, name: undefined };
  const isForAll = chosen.adjustments.every((one) =>
    members.every(({ adjustments }) => adjustments.some((each) => isDeepStrictEqual(each, one))),
  );
  if (isForAll) return shared;
  const hasRun = chosen.score !== null && !chosen.settledFrom;
  return {
    ...shared,
    adjustments: [],
    score: hasRun ? sumPoints(chosen.checks.map(({ score }) => score)) : null,
  };
}

function asText(submission: SubmissionResult, title: string): string {
  const listings = (submission.files ?? [])
    .filter(({ unused }) => !unused)
    .flatMap(({ path, text }) => [
      ...["", `Your code in ${printable(path)}`],
      ...splitLines(text.trimEnd()).map((line, index) =>
        `${String(index + 1).padStart(4)} │ ${printable(line.replaceAll("\t", "    "))}`.trimEnd(),
      ),
    ]);
  return [...drawSubmission(submission, title, { ...PLAIN, columns: 100 }), ...listings, ""].join("\n");
}
