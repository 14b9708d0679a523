import type { Entry, Inventory } from "../inventory";
import { listWithSevenZip } from "./seven-zip";
import { listZip } from "./zip";

const ZIP = /\.(zip|jar)$/i;
const OTHER_ARCHIVE = /\.(7z|rar|tar|gz|tgz|bz2|tbz2?|xz|txz)$/i;

export function isArchive(path: string): boolean {
  return ZIP.test(path) || OTHER_ARCHIVE.test(path);
}

/** Adds an archive's files to the inventory, under `prefix`. Nothing is unpacked to disk. */
export function listArchive(archive: Entry, prefix: string, inventory: Inventory): Promise<void> {
  return (ZIP.test(archive.path) ? listZip : listWithSevenZip)(archive, prefix, inventory);
}
