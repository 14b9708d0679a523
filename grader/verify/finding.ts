import { cut, listOf, splitLines } from "../common/words";

export interface Finding {
  /** A `remark` is neither for nor against the checks. */
  kind: "sound" | "weakness" | "remark";
  headline: string;
  details?: string[];
}

const MOST_LINES = 6;

export function weakness(headline: string, ...details: string[]): Finding {
  return { kind: "weakness", headline, details };
}

/** The start of a message, which may be a whole diff. */
export function excerptOf(message: string): string[] {
  return splitLines(cut(message, 600))
    .filter((line) => line.trim() !== "")
    .slice(0, MOST_LINES);
}

export function showSeeds(seeds: readonly number[]): string {
  return `${seeds.length === 1 ? "seed" : "seeds"} ${listOf(seeds.map(String))}`;
}
