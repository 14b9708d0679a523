import { chmodSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { removeFolder } from "../common/remove-folder";

/** Gives `work` a new temporary folder, and removes it afterwards. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = newScratchFolder();
  try {
    return await work(folder);
  } finally {
    removeFolder(folder);
  }
}

export function newScratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "plumbline-"));
  // At the user level of confinement a guest is another user, who must reach a runtime's files in here.
  chmodSync(folder, 0o711);
  return folder;
}
