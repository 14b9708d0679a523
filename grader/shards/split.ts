import { hash } from "node:crypto";
import type { Policy } from "../assignment/policy";
import type { Roster, Student } from "../intake/roster";
import type { Submission } from "../intake/submission";
import type { Adjustment, Shard } from "../results/results";

export type Part = Pick<Shard, "index" | "count">;

export interface Inputs {
  roster: Roster;
  policy: Policy;
  adjustments: Map<string, Adjustment[]>;
  gradebook?: { bytes: Uint8Array; column: string };
  revealsHidden?: boolean;
}

/** Students are assigned round-robin in order of id, which is the same on every machine. */
export function studentsOf({ index, count }: Part, students: readonly Student[]): Student[] {
  return students.filter((_, place) => place % count === index - 1);
}

/**
 * What `grade merge` needs to check that shards belong to one run. It contains no paths, since they may differ
 * between machines.
 */
export async function describeShard(
  part: Part,
  { roster, policy, adjustments, gradebook, revealsHidden }: Inputs,
  hashOf: (submission: Submission) => Promise<string | null>,
): Promise<Shard> {
  // Other shards' work is hashed too, so that a later download is not mistaken for the same class.
  const students: unknown[] = [];
  for (const { attempts, ...who } of roster.students) {
    const work: string[] = [];
    for (const { time, submission } of attempts) work.push(`${time} ${await hashOf(submission)}`);
    students.push([who, work.sort()]);
  }
  const inputs = {
    class: students,
    policy: { ...policy, extensions: [...policy.extensions] },
    "set of adjustments": [...adjustments],
    "column of the gradebook": gradebook?.column,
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
    sheet: gradebook && Buffer.from(gradebook.bytes).toString("base64"),
  };
}
