/**
 * Each worker has its own process group, which its guests share. Ctrl-C then reaches only `grade`, and
 * cannot be mistaken for a student's crash. On Windows, Node ends a process's children when it ends.
 */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

export function endProcessTree(pid: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // The processes have already ended.
  }
}
