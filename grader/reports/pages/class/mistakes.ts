// What the class did not understand: misconceptions, and failures that are shared but have no name yet.

import type { SubmissionResult } from "../../../results/results";
import { type Finding, groupsIn, type Misconception, misconceptionsIn } from "../../findings";
import { evidenceBlocks, figuresBlock, messageBlock } from "../evidence";
import { type Content, joined, type Markup, markup } from "../markup";
import { checkIdOf } from "../parts";
import { type Filter, filterLink, shortened, type LinkTo, memberList } from "./roster";

const MAX_MISCONCEPTIONS = 6;
const MAX_GROUPS = 4;

export function misconceptionFilters(submissions: readonly SubmissionResult[]): (Misconception & Filter)[] {
  return misconceptionsIn(submissions).map((each, index) => ({
    ...each,
    key: `misconception${index}`,
    label: each.name,
  }));
}

export function groupFilters(submissions: readonly SubmissionResult[]): (Finding & Filter)[] {
  return groupsIn(submissions).map((each, index) => ({
    ...each,
    key: `group${index}`,
    label: `Group ${index + 1}`,
  }));
}

export function misconceptionsSection(all: readonly (Misconception & Filter)[], linkTo: LinkTo): Markup {
  const items = all.map((each) =>
    item(each, markup`<p>${each.hint}</p> ${memberList(each.members, linkTo)}`),
  );
  return markup`
    <section id="misconceptions">
      <h2>Commonest misconceptions</h2>
      <p class="quiet">Each with the hint that its students are given.</p>
      ${shortened(items, MAX_MISCONCEPTIONS, list)}
    </section>`;
}

export function groupsSection(all: readonly (Finding & Filter)[], linkTo: LinkTo): Markup {
  const items = all.map((group) => {
    const [{ message, evidence }] = group.checks;
    const example =
      evidence &&
      markup`
        <details class="example">
          <summary>See how it fails</summary>
          <p class="quiet">This example is from ${linkTo(group.members[0].id)}.</p>
          ${figuresBlock(evidence)}${evidenceBlocks(evidence, "Their")}
        </details>`;
    return item(group, [messageBlock(message), memberList(group.members, linkTo), example]);
  });
  return markup`
    <section id="groups">
      <h2>Failing in the same way</h2>
      <p class="quiet">No hint names these yet. A large group may share a misconception, or a reading of the handout.</p>
      ${shortened(items, MAX_GROUPS, list)}
    </section>`;
}

function list(items: Content): Markup {
  return markup`<ul class="findings">${items}</ul>`;
}

function item(finding: Finding & Filter, description: Content): Markup {
  const { label, members, checks } = finding;
  const size = markup`<strong>${members.length}</strong> ${members.length === 1 ? "student" : "students"}`;
  return markup`
    <li>
      ${filterLink(finding, size)}
      <div>
        <div class="lead"><h3>${label}</h3> <span class="quiet">in ${joined(checks.map(checkIdOf), ", ")}</span></div>
        ${description}
      </div>
    </li>`;
}
