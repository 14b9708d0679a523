import { constants, setPriority } from "node:os";

/**
 * All guests wait for one judge, so a core goes idle if they take its processor time. This is for Linux only,
 * because elsewhere a guest that waits for a core cannot be told from one that sleeps.
 */
export function lowerPriority(pid: number): void {
  try {
    if (process.platform === "linux") setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process has already ended, or its priority is already lower.
  }
}
