// The distribution of scores, and the pass rate of each check.

import { count } from "../../../common/words";
import type { CheckResult, SubmissionResult } from "../../../results/results";
import { percentOf } from "../../../scoring/score";
import { showPercent } from "../../points";
import { type Markup, markup } from "../markup";
import { checkIdOf, meter } from "../parts";
import { type Filter, filterLink } from "./roster";

/** Its members are the submissions that fail the check. */
export interface CheckFilter extends Filter {
  check: CheckResult;
}

const BANDS = 10;
/** The tallest bar's height, as a percentage of the plot's. The rest is room for its label. */
const TALLEST = 86;

/** Ten bands of ten percent, and one for full marks. */
export function scoreBands(submissions: readonly SubmissionResult[]): Filter[] {
  const bands = submissions.map(({ score, maxScore }) =>
    score === null ? undefined : Math.min(Math.max(Math.floor(percentOf(score, maxScore) / 10), 0), BANDS),
  );
  return Array.from({ length: BANDS + 1 }, (_, band) => ({
    key: `band${band}`,
    label: band === BANDS ? "Full marks" : `${band * 10}% to under ${band * 10 + 10}%`,
    members: submissions.filter((_, index) => bands[index] === band),
  }));
}

export function distribution(bands: readonly Filter[]): Markup {
  const most = Math.max(...bands.map(({ members }) => members.length));
  const columns = bands.map((band, index) => {
    const { length } = band.members;
    const height = Math.max((length / most) * TALLEST, 1);
    const top = `${(100 - height).toFixed(1)}%`;
    const bar =
      length > 0 &&
      markup`<rect y="${top}" width="100%" height="${height.toFixed(1)}%"/><text x="50%" y="${top}" dy="-6">${length}</text>`;
    const tick = index === BANDS ? "100" : `${index * 10}+`;
    return filterLink(
      band,
      markup`<svg aria-hidden="true">${bar}</svg><span aria-hidden="true">${tick}</span>`,
    );
  });
  return markup`
    <section id="scores">
      <h2>Scores</h2>
      <p class="quiet">by percent of full marks</p>
      <div class="plot">${columns}</div>
    </section>`;
}

/** Code that did not run fails every check. */
export function checkFilters(submissions: readonly SubmissionResult[]): CheckFilter[] {
  const scored = submissions.filter(({ score }) => score !== null);
  return (scored[0]?.checks ?? []).map((check, index) => ({
    check,
    key: `check${index}`,
    label: check.id,
    members: scored.filter(({ checks }) => checks[index].status === "failed"),
  }));
}

export function passRates(filters: readonly CheckFilter[], ran: number): Markup {
  const rows = filters
    .toSorted((a, b) => b.members.length - a.members.length)
    .map((filter) => {
      const failing = filter.members.length;
      const passing = ran - filter.members.filter(({ status }) => status === "graded").length;
      return markup`
        <li>
          <span>${filter.check.title} ${checkIdOf(filter.check)}</span>
          ${meter(passing, ran)}
          <strong>${showPercent(passing, ran)}%</strong>
          ${filterLink(filter, failing > 0 ? `${failing} ${failing === 1 ? "fails" : "fail"}` : "all pass")}
        </li>`;
    });
  return markup`
    <section id="checks">
      <h2>Pass rate of each check</h2>
      <p class="quiet">Of the ${count(ran, "submission")} that ran, hardest first. The counts include any that did not run.</p>
      <ul class="rates">${rows}</ul>
    </section>`;
}
