import type { Policy } from "../assignment/policy";
import { UsageError } from "../common/faults";
import { finderAmong } from "./find-student";
import type { Student } from "./roster";

export interface MatchedExtensions {
  /** Deadlines, by student id. */
  extensions: Policy["extensions"];
  /** The names in the manifest that match nobody. */
  unmatched: string[];
}

export function matchExtensions({ extensions }: Policy, students: readonly Student[]): MatchedExtensions {
  const find = finderAmong(students);
  const matched: MatchedExtensions = { extensions: new Map(), unmatched: [] };
  for (const [given, time] of extensions) {
    const found = find(given, (problem) => new UsageError(`In the manifest's extensions, ${problem}`));
    if (found.length === 0) matched.unmatched.push(given);
    for (const { id } of found)
      matched.extensions.set(id, Math.max(time, matched.extensions.get(id) ?? time));
  }
  return matched;
}
