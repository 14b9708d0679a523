import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Gives `work` a new temporary folder, and removes it afterwards. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(path.join(tmpdir(), "plumbline-"));
  // At the user level of confinement a guest is another user, who must reach a runtime's files in here.
  chmodSync(folder, 0o711);
  try {
    return await work(folder);
  } finally {
    removeScratchFolder(folder);
  }
}

export function removeScratchFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
