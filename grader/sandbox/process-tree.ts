/**
 * Workers lead a process group of their own, which their guests share. Ctrl-C then reaches only `grade`,
 * and cannot be mistaken for a student's crash. On Windows, Node ends a process's children with it.
 */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

export function endProcessTree(pid: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // All of it has gone already.
  }
}
