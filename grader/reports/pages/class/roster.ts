// How the class's page refers to students: by links to their pages, and by filters of its table.

import type { SubmissionResult } from "../../../results/results";
import { STUDENTS_FOLDER } from "../../files";
import { labelOf } from "../../label";
import { type Content, joined, type Markup, markup } from "../markup";
import { nameOf } from "../parts";

/** Some of the class, to whom the table can be narrowed. */
export interface Filter {
  /** Unique in the page, and made of nothing that a student wrote. */
  key: string;
  label: string;
  members: readonly SubmissionResult[];
}

export type LinkTo = (id: string) => Markup;

const MOST_NAMES = 8;

export function linksTo(
  submissions: readonly SubmissionResult[],
  pageNames: ReadonlyMap<string, string>,
): LinkTo {
  const labels = new Map(submissions.map((each) => [each.id, labelOf(each)]));
  return (id) =>
    markup`<a href="${STUDENTS_FOLDER}/${encodeURIComponent(pageNames.get(id)!)}">${nameOf(labels.get(id)!)}</a>`;
}

/** Narrows the table and goes to it. A filter that would leave no row is no link. */
export function filterLink({ key, label, members }: Filter, content: Content): Markup {
  return members.length > 0
    ? markup`<a href="#submissions" data-filter="${key}" aria-label="${label}: list ${members.length} in the table">${content}</a>`
    : markup`<span>${content}</span>`;
}

export function whoIn(members: readonly SubmissionResult[], linkTo: LinkTo): Markup {
  return nameList(members.map(({ id }) => linkTo(id)));
}

/** The first few, and the rest a click away. */
export function nameList(names: readonly Markup[]): Markup {
  const rest = names.slice(MOST_NAMES);
  const more =
    rest.length > 0 &&
    markup` <details><summary>and ${rest.length} more</summary>${joined(rest, ", ")}</details>`;
  return markup`<div class="who">${joined(names.slice(0, MOST_NAMES), ", ")}${more}</div>`;
}

/** A long list shows its start, so that what follows it is not buried. */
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
