import { count, cut, listOf, splitLines } from "../common/words";
import { printable } from "../reports/printable";
import type { Style } from "../reports/style";

/** One item in the output of `grade verify`. */
export interface Finding {
  /** Only a weakness affects the exit code. */
  kind: "ok" | "weakness" | "note";
  headline: string;
  details?: string[];
}

const MAX_EXCERPT_LINES = 6;

export function weakness(headline: string, ...details: string[]): Finding {
  return { kind: "weakness", headline, details };
}

/** The first lines of a message, since the whole may be a long diff. */
export function excerptOf(message: string): string[] {
  return splitLines(cut(message, 600))
    .filter((line) => line.trim() !== "")
    .slice(0, MAX_EXCERPT_LINES);
}

export function showSeeds(seeds: readonly number[]): string {
  return `${seeds.length === 1 ? "seed" : "seeds"} ${listOf(seeds.map(String))}`;
}

/** Lines are not wrapped, because some are source code and some are meant to be pasted. */
export function showFindings(findings: readonly Finding[], { colours }: Style): string[] {
  const symbols = { ok: colours.green("✓"), weakness: colours.red("✗"), note: colours.dim("·") };
  return findings.flatMap(({ kind, headline, details = [] }) => [
    `${symbols[kind]} ${printable(headline)}`,
    ...details.map((line) => `    ${printable(line)}`),
  ]);
}

export function showConclusion(weaknesses: number, { colours }: Style): string[] {
  const found = weaknesses === 0 ? "No weakness" : count(weaknesses, "weakness", "weaknesses");
  return ["", colours.bold(`${found} found.`)];
}
