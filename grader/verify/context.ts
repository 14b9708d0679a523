import type { Assignment } from "../assignment/assignment";
import type { CheckInfo } from "../results/results";
import type { WorkerPool } from "../workers/pool";
import { WorkerDied } from "../workers/worker-process";
import type { ReferenceInfo, VerifyTasks } from "./tasks";

/** The input to every stage of `grade verify`. */
export interface VerifyContext extends ReferenceInfo {
  assignment: Assignment;
  checks: CheckInfo[];
  pool: WorkerPool<VerifyTasks>;
  /** The first is the assignment's own seed. */
  seeds: number[];
}

/** If a program crashes its worker, a student with the same code would get no score. */
export function faultIfWorkerDied(error: unknown): { kind: "fault"; message: string } {
  if (!(error instanceof WorkerDied)) throw error;
  return { kind: "fault", message: error.message };
}
