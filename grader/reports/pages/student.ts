// A student's page. It receives only their submission, so it cannot leak another's.

import { groupBy } from "../../common/group";
import { count, showTime } from "../../common/words";
import type { CheckResult, Results, Status, SubmissionResult } from "../../results/results";
import { CONCEALED } from "../conceal";
import { describeUnwritten } from "../failure";
import { effectOf, labelOf } from "../label";
import { failedChecks, notFinal, showPercent } from "../points";
import type { Assets } from "./assets";
import { documentOf } from "./document";
import { evidenceBlocks, figuresBlock, messageBlock, sourceBlock } from "./evidence";
import { type Content, type Markup, markup } from "./markup";
import { checkIdOf, meter, nameOf } from "./parts";
import { Listing } from "./listing";

const HEADINGS: Record<Exclude<Status, "graded">, string> = {
  "not-compiled": "Your code does not compile",
  "not-found": "Your code was not found",
  late: "Your submission was late",
  "needs-review": "Your instructor needs to look at this submission",
  "grader-error": "Grading failed, through no fault of yours",
};

export interface PageContext extends Pick<Results, "leftOutOfKit"> {
  title: string;
}

export function pageContextOf({ assignment, assignmentTitle, leftOutOfKit }: Results): PageContext {
  return { title: assignmentTitle ?? assignment, leftOutOfKit };
}

export function studentPage(
  submission: SubmissionResult,
  { title, leftOutOfKit }: PageContext,
  fileName: string,
  assets: Assets,
): string {
  const body = markup`
    <header>
      <div><p class="eyebrow">${title}</p><h1>${nameOf(labelOf(submission))}</h1></div>
      ${scoreOf(submission)}
    </header>
    <main>${leftOutOfKit && markup`<p class="quiet">${notFinal(leftOutOfKit)}</p>`}${submission.score === null ? withoutScore(submission) : withScore(submission)}</main>`;
  return documentOf({
    fileName,
    title: `${title}: ${labelOf(submission)}`,
    style: assets.studentStyle,
    body,
  });
}

function scoreOf({ score, maxScore }: SubmissionResult): Markup {
  if (score === null) return markup`<p class="score"><strong>No score yet</strong></p>`;
  return markup`
    <p class="score"><strong>${score}</strong> of ${maxScore} (${showPercent(score, maxScore)}%)</p>
    ${meter(score, maxScore)}`;
}

/**
 * Omits the message, which is for the instructor and may quote a spec, a hidden case, a path or a classmate's file
 * name.
 */
function withoutScore(submission: SubmissionResult): Markup {
  const { status } = submission;
  return markup`
    <section class="card unscored">
      <h2>${status !== "graded" && HEADINGS[status]}</h2>
      <p>It could not be graded automatically. This is not a zero. Your instructor's report gives the reason.</p>
    </section>
    ${attemptsSection(submission)}`;
}

function withScore(submission: SubmissionResult): Content {
  const { status, message, source, notes, adjustments, checks } = submission;
  const listing = new Listing(submission);
  const failed = failedChecks(submission);
  const passed = checks.filter((check) => check.status === "passed");
  return [
    status !== "graded" &&
      markup`
        <section class="card failed">
          <h2>${HEADINGS[status]}</h2>
          ${messageBlock(message)}
          ${source && [sourceBlock(source, "Your"), listing.linksFor({ source })]}
        </section>
        ${section("Checks that could not run", checkList(checks, "not run"))}`,
    failed.length > 0 &&
      section(`${count(failed.length, "check")} to work on`, failureCards(failed, listing)),
    adjustments.length > 0 &&
      section(
        "Adjustments",
        markup`<ul class="rows">${adjustments.map(
          (adjustment) =>
            markup`<li class="row"><span>${adjustment.reason}</span><span class="points">${effectOf(adjustment)}</span></li>`,
        )}</ul>`,
      ),
    attemptsSection(submission),
    notes.length > 0 &&
      section("Notes", markup`<ul class="notes">${notes.map((note) => markup`<li>${note}</li>`)}</ul>`),
    passed.length > 0 &&
      section(
        failed.length > 0 ? `${count(passed.length, "check")} passed` : "Every check passed",
        checkList(passed, "passed"),
      ),
    !listing.isEmpty && section("Your code", listing.render()),
  ];
}

function attemptsSection({ attempts = [], markedLate, maxScore }: SubmissionResult): Content {
  const rows = attempts.map(({ submittedAt, score, counted, reason }) => {
    const time = showTime(submittedAt);
    return markup`
      <li class="row">
        <span>${counted ? markup`<strong>${time}</strong>` : time}<br>${reason}</span>
        <span class="points">${score === null ? "no score" : `${score}/${maxScore}`}</span>
      </li>`;
  });
  return [
    rows.length > 0 && section("Attempts", markup`<ul class="rows">${rows}</ul>`),
    markedLate &&
      markup`<p><span class="tag">LATE</span> Your course's site marked this submission as late.</p>`,
  ];
}

function section(heading: string, content: Content): Markup {
  return markup`<section><h2>${heading}</h2>${content}</section>`;
}

/** Shows each cause once, under all the checks that it fails. */
function failureCards(failed: readonly CheckResult[], listing: Listing): Markup[] {
  const causes = groupBy(failed, ({ message, hint, evidence }) =>
    evidence?.unwritten
      ? "unwritten"
      : JSON.stringify([message, hint, evidence?.figures, evidence?.location]),
  );
  return [...causes.values()].map((checks) => {
    const headings = checks.map((check) => markup`<h3 class="row">${checkLine(check, "failed")}</h3>`);
    return markup`<article class="card failed">${headings}${explanationOf(checks, listing)}</article>`;
  });
}

function explanationOf(checks: readonly CheckResult[], listing: Listing): Content {
  const [{ message, hint, evidence }] = checks;
  if (message === CONCEALED) return markup`<p class="quiet">${message}</p>`;
  if (evidence?.unwritten) return messageBlock(describeUnwritten(checks));
  return [
    checks.length > 1 && markup`<p class="quiet">These ${checks.length} checks fail for the same reason.</p>`,
    messageBlock(message),
    figuresBlock(evidence),
    hint && markup`<p class="hint"><strong>Hint</strong> ${hint}</p>`,
    listing.linksFor(evidence),
    // A whole method is not repeated above the listing.
    evidenceBlocks(
      listing.isEmpty || evidence?.location ? evidence : { ...evidence, source: undefined },
      "Your",
    ),
  ];
}

const SIGNS = {
  passed: markup`<span class="sign good" role="img" aria-label="passed">&check;</span>`,
  failed: markup`<span class="sign bad" role="img" aria-label="failed">&cross;</span>`,
  "not run": markup`<span class="sign quiet" role="img" aria-label="not run">&ndash;</span>`,
};

function checkList(checks: readonly CheckResult[], verdict: keyof typeof SIGNS): Markup {
  const items = checks.map((check) => markup`<li class="row">${checkLine(check, verdict)}</li>`);
  return markup`<ul class="rows">${items}</ul>`;
}

function checkLine(check: CheckResult, verdict: keyof typeof SIGNS): Markup {
  return markup`${SIGNS[verdict]}
    <span>${check.title} ${checkIdOf(check)}</span>
    <span class="points">${check.score}/${check.maxScore}</span>`;
}
