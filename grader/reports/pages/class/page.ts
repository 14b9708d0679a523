// index.html, for the instructor. Anything that needs action comes first, and the table of submissions last.

import type { Notice, Results, SubmissionResult } from "../../../results/results";
import { CLASS_PAGE, GRADEBOOK_FILE, REPORT_FILES } from "../../files";
import { tallyOf } from "../../findings";
import type { Regrade } from "../../regrade";
import type { Assets } from "../assets";
import { documentOf } from "../document";
import { type Content, joined, type Markup, markup } from "../markup";
import { changesSection, flagsSection, noticesSection, notRunSection, reviewSection } from "./attention";
import { checkFilters, distribution, passRates, scoreBands } from "./charts";
import { groupFilters, groupsSection, misconceptionFilters, misconceptionsSection } from "./mistakes";
import { linksTo } from "./roster";
import { markFilters, statusFilters, tableSection } from "./table";

export function classPage(
  { results, regrade, notices }: { results: Results; regrade?: Regrade; notices: readonly Notice[] },
  pageNames: ReadonlyMap<string, string>,
  assets: Assets,
): string {
  const { submissions } = results;
  const title = results.assignmentTitle ?? results.assignment;
  const linkTo = linksTo(submissions, pageNames);
  const graded = submissions.filter(({ status }) => status === "graded");
  const unscored = submissions.filter(({ score }) => score === null);
  const notRun = submissions.filter(({ status, score }) => status !== "graded" && score !== null);
  const flagged = submissions.filter(({ flags, score }) => flags?.length && score !== null);
  const marks = markFilters(submissions);
  const bands = scoreBands(submissions);
  const checks = checkFilters(submissions);
  const misconceptions = misconceptionFilters(graded);
  const groups = groupFilters(graded);
  const menus = {
    Status: statusFilters(submissions),
    "Worth a look": marks,
    Score: bands,
    "Failed check": checks,
    Misconception: misconceptions,
    Group: groups,
  };

  const body = markup`
    <header>
      <div><p class="eyebrow">Class report</p><h1>${title}</h1></div>
      <a href="#submissions">Go to the table</a>
    </header>
    <main>
      <div class="overview">
        ${headlines(submissions)}
        ${submissions.length - unscored.length > 1 && distribution(bands)}
      </div>
      ${unscored.length > 0 && reviewSection(unscored, linkTo)}
      ${flagged.length > 0 && flagsSection(flagged, linkTo)}
      ${notices.length > 0 && noticesSection(notices)}
      ${regrade && changesSection(regrade, linkTo)}
      ${misconceptions.length > 0 && misconceptionsSection(misconceptions, linkTo)}
      ${groups.length > 0 && groupsSection(groups, linkTo)}
      ${graded.length > 0 && passRates(checks, graded.length)}
      ${notRun.length > 0 && notRunSection(notRun, linkTo)}
      ${tableSection(submissions, menus, marks, linkTo)}
    </main>
    ${footer(results)}`;
  const { classStyle: style, classScript: script } = assets;
  return documentOf({ fileName: CLASS_PAGE, title: `${title}: class report`, style, script, body });
}

function headlines(submissions: readonly SubmissionResult[]): Markup {
  const { fullMarks, unscored, averages } = tallyOf(submissions);
  const outOf = markup` <small>of ${submissions.at(0)?.maxScore}</small>`;
  const figure = (label: string, value: Content): Markup =>
    markup`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  return markup`
    <dl id="headlines">
      ${figure("Submissions", [submissions.length, unscored > 0 && markup` <small>(${unscored} with no score)</small>`])}
      ${
        averages && [
          figure("Full marks", fullMarks),
          figure("Median", [averages.median, outOf]),
          figure("Mean", [averages.mean, outOf]),
        ]
      }
    </dl>`;
}

function footer({ gradebook, graderVersion, seed, isolation, assignment, assignmentHash }: Results): Markup {
  const files = [
    ...REPORT_FILES.filter((name) => name !== CLASS_PAGE),
    ...(gradebook ? [GRADEBOOK_FILE] : []),
  ].map((name) => markup`<a href="${name}">${name}</a>`);
  return markup`
    <footer>
      <p>This page is for the instructor: it names students and may quote hidden checks. Hand each student only their own page.</p>
      <p>
        Plumbline ${graderVersion} · seed ${seed} · isolation level ${isolation} ·
        assignment ${assignment} <code>${assignmentHash.slice(0, 12)}</code> · ${joined(files, " · ")}
      </p>
    </footer>`;
}
