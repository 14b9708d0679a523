// The manifest's settings for code rules and pairs.

import type { TextOptions } from "../compare/match-text";

/** One of the manifest's `codeRules`. See docs/reference/code-rules.md. */
export interface CodeRule {
  points: number;
  title?: string;
  hidden?: boolean;
  in?: string;
  require?: ("recursion" | "loops")[];
  forbid?: string[];
  allow?: string[];
  voids?: "all" | string[];
}

/** An entry of the manifest's `pairs`. */
export interface PairSettings extends TextOptions {
  points?: number;
  hidden?: boolean;
  omit?: boolean;
  args?: string[];
  files?: string;
  random?: number[];
}
