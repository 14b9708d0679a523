// All guests wait for one judge, and a core stands idle if they crowd it out.

import { writeFileSync } from "node:fs";
import { constants, setPriority } from "node:os";

const { PRIORITY_BELOW_NORMAL } = constants.priority;

export function lowerProcess(pid: number | undefined): void {
  tryOnLinux(pid, (id) => setPriority(id, PRIORITY_BELOW_NORMAL));
}

/** Where Linux shares the processor out by session, the priority of a process that is alone in one means nothing. */
export function lowerSession(pid: number | undefined): void {
  tryOnLinux(pid, (id) => writeFileSync(`/proc/${id}/autogroup`, String(PRIORITY_BELOW_NORMAL)));
}

/** Only Linux tells a guest that waits for its turn from one that sleeps. */
function tryOnLinux(pid: number | undefined, lower: (pid: number) => void): void {
  try {
    if (pid && process.platform === "linux") lower(pid);
  } catch {
    // It has ended already, we run lower still, or the system refuses: it lets a user lower ten sessions a second.
  }
}
