import { rmSync } from "node:fs";

/** For a temporary folder. Windows cannot remove a jar that a compiler still has open, which must not fail a run. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It stays in the system's temporary folder.
  }
}
