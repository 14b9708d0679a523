import { hash } from "node:crypto";
import type { Policy } from "../assignment/policy";
import type { Roster, Student } from "../intake/roster";
import type { Adjustment, Shard } from "../results/results";

export type Part = Pick<Shard, "index" | "count">;

export interface Inputs {
  roster: Roster;
  policy: Policy;
  marks: Map<string, Adjustment[]>;
  gradebook?: { bytes: Uint8Array; column: string };
  revealsHidden?: boolean;
}

/** Students are dealt out in the order of their ids, which is the same on every machine. */
export function studentsOf({ index, count }: Part, students: readonly Student[]): Student[] {
  return students.filter((_, place) => place % count === index - 1);
}

/** What `grade merge` needs, to know that some shards make one run. It holds no path, which may differ between machines. */
export function describeShard(
  part: Part,
  { roster, policy, marks, gradebook, revealsHidden }: Inputs,
): Shard {
  const students = roster.students.map(({ attempts, ...who }) => [
    who,
    attempts.map(({ time }) => time).sort(),
  ]);
  const inputs = {
    class: [students, roster.unclaimed.length],
    policy: { ...policy, extensions: [...policy.extensions] },
    "set of adjustments": [...marks],
    gradebook: gradebook && [hash("sha256", gradebook.bytes), gradebook.column],
  };
  const hashes = Object.entries(inputs).map(([name, value]) => [
    name,
    hash("sha256", JSON.stringify([value])).slice(0, 16),
  ]);
  return {
    ...part,
    classSize: students.length,
    inputs: Object.fromEntries(hashes) as Shard["inputs"],
    revealsHidden: revealsHidden ? true : undefined,
  };
}
