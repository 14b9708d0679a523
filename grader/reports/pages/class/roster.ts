// How the class's page refers to students: by links to their pages, and by filters of its table.

import type { SubmissionResult } from "../../../results/results";
import { STUDENTS_FOLDER } from "../../files";
import { labelOf } from "../../label";
import { type Content, joined, type Markup, markup } from "../markup";
import { nameOf } from "../parts";

/** A subset of the class, to which the table can be filtered. */
export interface Filter {
  /** Unique in the page, and never derived from a student's text. */
  key: string;
  label: string;
  members: readonly SubmissionResult[];
}

export type LinkTo = (id: string) => Markup;

const MAX_NAMES = 8;

export function linksTo(
  submissions: readonly SubmissionResult[],
  pageNames: ReadonlyMap<string, string>,
): LinkTo {
  const labels = new Map(submissions.map((each) => [each.id, labelOf(each)]));
  return (id) =>
    markup`<a href="${STUDENTS_FOLDER}/${encodeURIComponent(pageNames.get(id)!)}">${nameOf(labels.get(id)!)}</a>`;
}

/** A link that filters the table and scrolls to it. An empty filter gives plain text instead. */
export function filterLink({ key, label, members }: Filter, content: Content): Markup {
  return members.length > 0
    ? markup`<a href="#submissions" data-filter="${key}" aria-label="${label}: list ${members.length} in the table">${content}</a>`
    : markup`<span>${content}</span>`;
}

export function memberList(members: readonly SubmissionResult[], linkTo: LinkTo): Markup {
  return nameList(members.map(({ id }) => linkTo(id)));
}

/** Shows the first few names, and collapses the rest. */
export function nameList(names: readonly Markup[]): Markup {
  const rest = names.slice(MAX_NAMES);
  const more =
    rest.length > 0 &&
    markup` <details><summary>and ${rest.length} more</summary>${joined(rest, ", ")}</details>`;
  return markup`<div class="who">${joined(names.slice(0, MAX_NAMES), ", ")}${more}</div>`;
}

/** Collapses the end of a long list, so that it does not push later sections out of view. */
export function shortened(
  items: readonly Content[],
  most: number,
  wrap: (items: Content) => Markup,
): Content {
  if (items.length <= most + 1) return wrap(items);
  return [
    wrap(items.slice(0, most)),
    markup`<details class="more"><summary>${items.length - most} more</summary>${wrap(items.slice(most))}</details>`,
  ];
}
