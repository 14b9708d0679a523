// The table of submissions. It works without JavaScript; browser/class.ts adds sorting and filtering.

import { groupBy } from "../../../common/group";
import { count } from "../../../common/words";
import type { SubmissionResult } from "../../../results/results";
import { hasFullMarks } from "../../findings";
import { FLAG_LABELS, tagsOf } from "../../label";
import { failedChecks } from "../../points";
import { type Content, type Markup, markup } from "../markup";
import { type Filter, filterLink, type LinkTo } from "./roster";
import { identicalAmong } from "../../identical";

/** The filters of each menu, by its label. */
export type Menus = Record<string, readonly Filter[]>;

/** With more rows than this, laying them all out at once is noticeably slow. */
const LONG = 200;

export function statusFilters(submissions: readonly SubmissionResult[]): Filter[] {
  return [...groupBy(submissions, ({ status }) => status)].map(([status, members]) => ({
    key: status,
    label: status,
    members,
  }));
}

/** A filter for each kind of flag, and for each set of identical submissions. */
export function markFilters(submissions: readonly SubmissionResult[]): Filter[] {
  const flagged = Object.entries(FLAG_LABELS).map(([key, label]) => ({
    key,
    label,
    members: submissions.filter(({ flags }) => flags?.some(({ kind }) => kind === key)),
  }));
  const identical = identicalAmong(submissions).map((members, index) => ({
    key: `identical${index}`,
    label: `identical, set ${index + 1}`,
    members,
  }));
  return [...flagged, ...identical];
}

export function tableSection(
  submissions: readonly SubmissionResult[],
  menus: Menus,
  marks: readonly Filter[],
  linkTo: LinkTo,
): Markup {
  const keys = new Map(submissions.map((submission) => [submission, [] as string[]]));
  for (const { key, members } of Object.values(menus).flat()) {
    for (const member of members) keys.get(member)!.push(key);
  }
  const rows = submissions.map((submission) => {
    const { id, status, score, maxScore } = submission;
    const outcome = score === null ? "unscored" : hasFullMarks(submission) ? "full" : "short";
    const failed = failedChecks(submission);
    const misconceptions = [...new Set(failed.flatMap(({ misconception }) => misconception ?? []))];
    const own = marks.filter(({ key }) => keys.get(submission)!.includes(key));
    const tags = [
      own.map((mark) => markup` <span class="tag look">${filterLink(mark, mark.label)}</span>`),
      tagsOf({ ...submission, flags: [] }).map((tag) => markup` <span class="tag">${tag}</span>`),
    ];
    return markup`
      <tr data-filters="${keys.get(submission)!.join(" ")}">
        <th scope="row" class="${outcome}">${linkTo(id)}</th>
        <td data-rank="${score ?? "-Infinity"}">${score === null ? "no score" : `${score}/${maxScore}`}</td>
        <td>${status}${tags}</td>
        <td data-rank="${failed.length}">${terms(failed.map((check) => check.id))}</td>
        <td data-rank="${misconceptions.length}">${terms(misconceptions)}</td>
      </tr>`;
  });
  const headings = ["Score", "Status", "Failed checks", "Misconceptions"];
  return markup`
    <section id="submissions" tabindex="-1" aria-labelledby="submissions-heading">
      <h2 id="submissions-heading">Submissions</h2>
      <form role="search" autocomplete="off" hidden>
        <label>Search <input type="search"></label>
        ${Object.entries(menus).map(([label, filters]) => menu(label, filters))}
        <button type="reset">Clear</button>
      </form>
      <p class="quiet" role="status">${count(submissions.length, "submission")}</p>
      <table aria-labelledby="submissions-heading">
        <thead><tr><th scope="col">Submission</th>${headings.map((text) => markup`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody class="${rows.length > LONG && "long"}">${rows}</tbody>
      </table>
    </section>`;
}

function menu(label: string, filters: readonly Filter[]): Content {
  const options = filters
    .filter(({ members }) => members.length > 0)
    .map((each) => markup`<option value="${each.key}">${each.label} (${each.members.length})</option>`);
  return (
    options.length > 0 &&
    markup`<label>${label} <select><option value="">Any</option>${options}</select></label>`
  );
}

/** A comma-separated list whose items do not wrap at hyphens. */
function terms(names: readonly string[]): Content {
  return names.map(
    (name, index) => markup`${index > 0 && " "}<span>${name}${index < names.length - 1 && ","}</span>`,
  );
}
