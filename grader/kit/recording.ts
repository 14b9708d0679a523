import type { Assignment } from "../assignment/assignment";
import type { RecordedAnswers, RecordedHints } from "../checks/answers/recording";
import type { Check } from "../checks/check";
import { BrokenAssignment } from "../common/faults";
import { withPool, type WorkerPool, type WorkerSettings } from "../workers/pool";
import { WorkerDied } from "../workers/worker-process";

export interface Recording {
  checks: DeclaredCheck[];
  /** The ids of visible checks that compare with the reference on the same cases under any seed. */
  withFixedCases: string[];
  answers: RecordedAnswers;
  hints: RecordedHints;
}

/** A check as it arrives from a worker. */
export type DeclaredCheck = Omit<Check, "prepare">;

export interface KitTasks {
  record(): Promise<Recording>;
}

/** Rejects with a BrokenAssignment unless the reference passes every check under this seed. */
export function recordAnswers(
  assignment: Assignment,
  seed: number,
  settings: WorkerSettings,
): Promise<Recording> {
  const options = { ...settings, bundle: "kit-worker", assignment, seed };
  return withPool(options, (pool: WorkerPool<KitTasks>) => pool.run("record")).catch((error: unknown) => {
    if (!(error instanceof WorkerDied)) throw error;
    throw new BrokenAssignment(`The answers could not be recorded: ${error.message}`);
  });
}
