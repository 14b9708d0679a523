import type { Limits } from "../assignment/limits";
import { decodeText } from "../common/decode";
import type { SourceFile } from "../common/source-file";
import { byCodeUnit } from "../common/words";
import { Rejection } from "../results/rejection";

/** Files and folders that tools and operating systems leave behind. Dotfiles count too. */
export const CLUTTER = [
  "node_modules",
  "__MACOSX",
  "__pycache__",
  "site-packages",
  "venv",
  "grade-report",
  "Thumbs.db",
  "desktop.ini",
  "package-lock.json",
];

/** Clutter is never entered, read or counted. */
export function isClutter(name: string): boolean {
  return /^\../.test(name) || CLUTTER.some((each) => each.toLowerCase() === name.toLowerCase());
}

export interface Entry {
  path: string;
  size: number;
  read: () => Promise<Uint8Array>;
}

/** Lists a submission's files without reading them, and rejects it as soon as it exceeds a limit. */
export class Inventory {
  readonly entries: Entry[] = [];
  private counted = 0;
  private bytes = 0;

  constructor(readonly limits: Limits) {}

  countFolder(path: string): void {
    this.count(path.split("/").length);
  }

  add(entry: Entry): void {
    this.count(entry.path.split("/").length - 1);
    this.bytes += entry.size;
    if (this.bytes > this.limits.submissionMB * 2 ** 20) throw tooLarge(this.limits);
    this.entries.push({ ...entry, path: entry.path.normalize("NFC") });
  }

  /** Used to replace an archive by its contents, so that nothing is counted twice. */
  remove(entry: Entry): void {
    this.entries.splice(this.entries.indexOf(entry), 1);
    this.counted--;
    this.bytes -= entry.size;
  }

  async readText(entries: readonly Entry[]): Promise<SourceFile[]> {
    const { sourceKB } = this.limits;
    if (entries.reduce((sum, entry) => sum + entry.size, 0) > sourceKB * 1024) {
      throw pastLimit(`The size of its source files is more than ${sourceKB} KB`, "sourceKB");
    }
    const files: SourceFile[] = [];
    for (const { path, read } of entries) files.push({ path, text: decodeText(await read()) });
    return files.sort((a, b) => byCodeUnit(a.path, b.path));
  }

  private count(foldersDeep: number): void {
    const { files, depth } = this.limits;
    if (++this.counted > files) throw tooManyFiles(this.limits);
    if (foldersDeep > depth) throw pastLimit(`Its folders are more than ${depth} deep`, "depth");
  }
}

export function tooLarge({ submissionMB }: Limits): Rejection {
  return pastLimit(`Its size, unpacked, is more than ${submissionMB} MB`, "submissionMB");
}

export function tooManyFiles({ files }: Limits): Rejection {
  return pastLimit(`It holds more than ${files} files and folders`, "files");
}

function pastLimit(what: string, limit: keyof Limits): Rejection {
  return new Rejection("needs-review", `${what}, the limit. The manifest's limits.${limit} can raise it.`);
}
