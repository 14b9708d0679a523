import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Holds every temporary file of one run. */
export function makeScratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "plumbline-"));
  // At the user level a guest is somebody else, who must reach a runtime's files in here.
  chmodSync(folder, 0o711);
  return folder;
}

export function removeScratchFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
