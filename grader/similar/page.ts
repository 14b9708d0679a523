// similarity.html, for the instructor alone.

import { count } from "../common/words";
import { SIMILARITY_FILES } from "../reports/files";
import type { Assets } from "../reports/pages/assets";
import { documentOf } from "../reports/pages/document";
import { highlightedLines } from "../reports/pages/highlight";
import { type Content, type Markup, markup } from "../reports/pages/markup";
import { meter, nameOf } from "../reports/pages/parts";
import { showPercent } from "../reports/points";
import type { Comparison } from "./compare-class";
import { markMatches, type Marks } from "./matches";
import type { Pair } from "./rank";
import type { Work } from "./read-class";

export const CAUTION =
  "Short correct solutions resemble each other, so a high figure is no proof of copying. Read the code, and talk to the students.";

const MAX_SHOWN = 50;
const COLOURS = 4;
/** The tallest bar's height, as a percentage of the plot's. The rest is room for its label. */
const TALLEST = 84;

export function similarityPage(comparison: Comparison, title: string, assets: Assets): string {
  const { works, leftOut, pairs, bands } = comparison;
  const shown = withoutImplied(pairs.filter(({ similarity }) => similarity > 0)).slice(0, MAX_SHOWN);
  const body = markup`
    <header><div><p class="eyebrow">Similarity of ${count(works.length, "submission")}</p><h1>${title}</h1></div></header>
    <main>
      <section class="card unscored">
        <p><strong>${CAUTION}</strong></p>
        <p>A figure is the share of two programs' own code that has the same syntax, whatever its names, layout and order.
        The starter, provided code and what much of the class has are ignored. No score is affected, and students never see this page.</p>
      </section>
      ${pairs.length > 0 && distribution(bands)}
      <section>
        <h2>${shown.length > 0 ? `The ${count(shown.length, "pair")} most alike` : "No two submissions share any code of their own"}</h2>
        <p class="quiet">Of several that match in full, one stands for all.</p>
        ${shown.map((pair) => pairBlock(pair, comparison))}
      </section>
      ${
        leftOut.length > 0 &&
        markup`<section><h2>Not compared</h2><ul>${leftOut.map(({ label, reason }) => markup`<li>${nameOf(label)}: <span class="quiet">${reason}</span></li>`)}</ul></section>`
      }
    </main>`;
  return documentOf({
    fileName: SIMILARITY_FILES.page,
    title: `${title}: similarity`,
    style: assets.similarStyle,
    body,
  });
}

/** Twenty equal programs would fill the page with 190 pairs, where 19 say the same. */
function withoutImplied(pairs: readonly Pair[]): Pair[] {
  const equalTo = new Map<number, number>();
  const firstOf = (index: number): number => (equalTo.has(index) ? firstOf(equalTo.get(index)!) : index);
  const shown = new Set<string>();
  return pairs.filter(({ members, similarity }) => {
    const [a, b] = members.map(firstOf).sort((x, y) => x - y);
    if (a === b || shown.has(`${a} ${b}`)) return false;
    if (similarity === 1) equalTo.set(b, a);
    return shown.add(`${a} ${b}`);
  });
}

/** On a logarithmic scale, or one pair among thousands would be invisible. */
function distribution(bands: readonly number[]): Markup {
  const columns = bands.map((pairs, index) => {
    const height = (Math.log1p(pairs) / Math.log1p(Math.max(...bands))) * TALLEST;
    const [top, from] = [`${(100 - height).toFixed(1)}%`, (100 * index) / bands.length];
    const label = pairs < 1000 ? pairs : `${Math.round(pairs / 1000)}k`;
    const bar =
      pairs > 0 &&
      markup`<rect y="${top}" width="100%" height="${height.toFixed(1)}%"/><text x="50%" y="${top}" dy="-5">${label}</text>`;
    return markup`<div role="img" aria-label="${count(pairs, "pair")} from ${from}%"><svg>${bar}</svg><span>${index % 4 === 0 && `${from}%`}</span></div>`;
  });
  return markup`
    <section>
      <h2>All pairs, by similarity</h2>
      <p class="quiet">Look for a few that stand apart on the right. Heights are logarithmic.</p>
      <div class="bands">${columns}</div>
    </section>`;
}

function pairBlock({ members, similarity }: Pair, { works }: Comparison): Markup {
  const [left, right] = members.map((index) => works[index]);
  const [leftMarks, rightMarks] = markMatches(left, right);
  return markup`
    <details class="pair">
      <summary><strong class="points">${Math.floor(Number(showPercent(similarity, 1)))}%</strong>${meter(similarity, 1)}<span>${nameOf(left.label)} and ${nameOf(right.label)}</span></summary>
      <p class="quiet">Lines with the same number in the margin match.</p>
      <div class="sides">${side(left, leftMarks)}${side(right, rightMarks)}</div>
    </details>`;
}

function side({ label, files }: Work, marks: Marks): Markup {
  const listings = files.map((file): Content => {
    const lines = highlightedLines(file).map((code, index) => {
      const match = marks.get(file)!.get(index + 1);
      return match
        ? markup`<mark class="line match${match % COLOURS}" data-number="${index + 1}" data-match="${match}">${code}\n</mark>`
        : markup`<span class="line" data-number="${index + 1}">${code}\n</span>`;
    });
    return markup`<figure class="source"><figcaption>${nameOf(file.path)}</figcaption><pre><code>${lines}</code></pre></figure>`;
  });
  return markup`<div><h3>${nameOf(label)}</h3><div class="side" tabindex="0">${listings}</div></div>`;
}
