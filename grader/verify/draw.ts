import { count } from "../common/words";
import { printable } from "../reports/printable";
import type { Style } from "../reports/style";
import type { Finding } from "./finding";

/** No line is wrapped, since some are source and some are to be pasted. */
export function drawFindings(findings: readonly Finding[], { colours }: Style): string[] {
  const signs = { sound: colours.green("✓"), weakness: colours.red("✗"), remark: colours.dim("·") };
  return findings.flatMap(({ kind, headline, details = [] }) => [
    `${signs[kind]} ${printable(headline)}`,
    ...details.map((line) => `    ${printable(line)}`),
  ]);
}

export function drawConclusion(weaknesses: number, { colours }: Style): string[] {
  const found = weaknesses === 0 ? "No weakness" : count(weaknesses, "weakness", "weaknesses");
  return ["", colours.bold(`${found} found.`)];
}
