import type { Assignment } from "../assignment/assignment";
import type { CheckInfo } from "../results/results";
import type { WorkerPool } from "../workers/pool";
import { WorkerDied } from "../workers/worker-process";
import type { Outcome, ReferenceInfo, VerifyTasks } from "./tasks";

/** What every stage of `grade verify` works from. */
export interface VerifyContext extends ReferenceInfo {
  assignment: Assignment;
  checks: CheckInfo[];
  pool: WorkerPool<VerifyTasks>;
  /** The assignment's own is the first. */
  seeds: number[];
}

/** A program that kills its worker would leave a student without a score too. */
export function deathAsFault(error: unknown): Outcome {
  if (!(error instanceof WorkerDied)) throw error;
  return { kind: "fault", message: error.message };
}
