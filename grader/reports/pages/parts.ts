// Small pieces that both kinds of page use.

import type { CheckResult } from "../../results/results";
import { printable } from "../printable";
import { type Markup, markup } from "./markup";

/** Keeps an id on one line, and stops it from changing the direction of the text around it. */
export function nameOf(id: string): Markup {
  return markup`<bdi>${id.replace(/[\t\n]/g, printable)}</bdi>`;
}

/** An SVG, because the page's policy forbids style attributes and printers drop backgrounds. */
export function meter(part: number, whole: number): Markup {
  const width = whole > 0 ? Math.min(Math.max(part / whole, 0), 1) * 100 : 0;
  return markup`<svg class="meter" aria-hidden="true"><rect width="100%" height="100%"/><rect width="${width.toFixed(1)}%" height="100%"/></svg>`;
}

export function checkIdOf({ id, hidden }: CheckResult): Markup {
  return markup`<code class="id">${id}</code>${hidden && markup` <span class="tag">hidden</span>`}`;
}
