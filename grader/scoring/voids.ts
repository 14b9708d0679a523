import type { CheckInfo } from "../results/results";
import type { Verdict } from "./score";

export interface Voiding extends CheckInfo {
  /** The checks that score 0 if this one's code rule is broken. */
  voids?: "all" | readonly string[];
}

/** A check that has failed anyway keeps its own message, and loses only its partial credit. */
export function withVoids(
  checks: readonly Voiding[],
  verdicts: ReadonlyMap<string, Verdict>,
): Map<string, Verdict> {
  const result = new Map(verdicts);
  for (const { id, title, hidden, voids = [] } of checks) {
    const broken = verdicts.get(id);
    if (!broken || broken === "passed" || broken.evidence?.unwritten) continue;
    const reason = `This earns no points, because the code breaks ${hidden ? "a hidden rule" : `the rule "${title}"`}.`;
    for (const voided of voids === "all" ? checks.map((check) => check.id) : voids) {
      const verdict = result.get(voided);
      if (verdict === "passed") result.set(voided, { message: reason, symptom: `void-${id}` });
      else if (verdict?.share)
        result.set(voided, { ...verdict, message: `${verdict.message}\n${reason}`, share: 0 });
    }
  }
  return result;
}
