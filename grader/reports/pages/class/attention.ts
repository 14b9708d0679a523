// The sections that the instructor may need to act on before releasing scores.

import { groupBy } from "../../../common/group";
import type { Notice, SubmissionResult } from "../../../results/results";
import { FLAG_LABELS, labelOf } from "../../label";
import type { Change, Regrade } from "../../regrade";
import { messageBlock } from "../evidence";
import { type Content, type Markup, markup } from "../markup";
import { nameOf } from "../parts";
import { shortened, type LinkTo, nameList, memberList } from "./roster";

const MAX_REASONS = 4;
const MAX_CHANGES = 6;

export function reviewSection(unscored: readonly SubmissionResult[], linkTo: LinkTo): Markup {
  return markup`
    <section id="review" class="card unscored">
      <h2>${unscored.length} ${unscored.length === 1 ? "submission needs" : "submissions need"} review</h2>
      <p class="quiet">No score was given. Fix the problem described below, and grade again.</p>
      ${reasons(unscored, linkTo)}
    </section>`;
}

export function noticesSection(notices: readonly Notice[]): Markup {
  const blocks = notices.map(({ text, items = [] }) => {
    const listed = items.map((item) => markup`<li>${nameOf(item)}</li>`);
    return [
      markup`<p>${text}</p>`,
      items.length > 0 && shortened(listed, MAX_CHANGES, (some) => markup`<ul>${some}</ul>`),
    ];
  });
  return markup`<section id="notices"><h2>About this run</h2>${blocks}</section>`;
}

export function notRunSection(notRun: readonly SubmissionResult[], linkTo: LinkTo): Markup {
  return markup`
    <section id="not-run">
      <h2>Scored without running</h2>
      <p class="quiet">No check could run, so a small mistake may have cost every point.</p>
      ${reasons(notRun, linkTo)}
    </section>`;
}

export function flagsSection(flagged: readonly SubmissionResult[], linkTo: LinkTo): Markup {
  const all = flagged.flatMap((submission) => submission.flags!.map((flag) => ({ submission, flag })));
  const entries = [...groupBy(all, ({ flag }) => flag.text).values()].map((alike) => ({
    members: alike.map(({ submission }) => submission),
    tag: FLAG_LABELS[alike[0].flag.kind],
    message: alike[0].flag.text,
  }));
  return markup`
    <section id="flags">
      <h2>Worth a look</h2>
      <p class="quiet">These have a score, but it may not be for the work that the student meant.</p>
      ${entryList(entries, linkTo)}
    </section>`;
}

/** Lists each reason once, with all the submissions that it affects. */
function reasons(submissions: readonly SubmissionResult[], linkTo: LinkTo): Content {
  const groups = groupBy(submissions, ({ status, message }) => `${status} ${message}`);
  const entries = [...groups.values()].map((members) => ({
    members,
    tag: members[0].status,
    message: members[0].message,
  }));
  return entryList(entries, linkTo);
}

function entryList(
  entries: { members: SubmissionResult[]; tag: string; message?: string }[],
  linkTo: LinkTo,
): Content {
  const items = entries
    .toSorted((a, b) => b.members.length - a.members.length)
    .map(
      ({ members, tag, message }) => markup`
        <li>
          ${memberList(members, linkTo)}
          <span><span class="tag">${tag}</span></span>
          ${messageBlock(message)}
        </li>`,
    );
  return shortened(items, MAX_REASONS, (some) => markup`<ul class="entries">${some}</ul>`);
}

export function changesSection({ summary, changes, added, gone }: Regrade, linkTo: LinkTo): Markup {
  const items = changes.map((change) => changeItem(change, linkTo));
  return markup`
    <section id="changes">
      <h2>Changes</h2>
      <p class="quiet">${summary}</p>
      ${items.length > 0 && shortened(items, MAX_CHANGES, (some) => markup`<ul class="entries">${some}</ul>`)}
      ${names(
        "New",
        added.map(({ id }) => linkTo(id)),
      )}
      ${names("No longer in the report", gone.map(labelOf).map(nameOf))}
    </section>`;
}

const ARROWS = {
  up: markup`<span class="good" role="img" aria-label="up">▲</span>`,
  down: markup`<span class="bad" role="img" aria-label="down">▼</span>`,
};

function changeItem({ id, before, after, direction, details }: Change, linkTo: LinkTo): Markup {
  return markup`
    <li>
      <span>${linkTo(id)}</span>
      <span class="points">${before} → <strong>${after}</strong> ${direction && ARROWS[direction]}</span>
      <span>${details}</span>
    </li>`;
}

function names(label: string, all: readonly Markup[]): Content {
  return all.length > 0 && markup`<div class="roll">${label}: ${nameList(all)}</div>`;
}
