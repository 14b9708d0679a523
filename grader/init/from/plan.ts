import type { Signature } from "../../types/signature";

/** A check for the generated spec. */
export interface PlannedCheck {
  /** What it is about, as a spec names it. */
  name: string;
  /** Its options after `points`, as source code. A line may be a comment. */
  options: string[];
  /** A sentence for the instructor about what was assumed. */
  assumption?: string;
}

export interface LeftOut {
  signature: Signature;
  reason: string;
}

export interface Plan {
  checks: PlannedCheck[];
  leftOut: LeftOut[];
}

export const RANDOM = "its results are random, or depend on the time";

export function leaveOut(signature: Signature, reason: string): Plan {
  return { checks: [], leftOut: [{ signature, reason }] };
}

export function listOption(option: string, names: readonly (string | number)[]): string {
  return `${option}: [${names.map((name) => JSON.stringify(name)).join(", ")}],`;
}
