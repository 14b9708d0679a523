import { lstatSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isReport } from "../../intake/collect";
import { isClutter } from "../../intake/inventory";
import type { Entry, Piece } from "./entry";

/** Reads the disk lazily, since most paths turn out not to be downloads. */
export function entryOnDisk(file: Buffer, reportFolder: string | undefined): Entry {
  let isFolder: boolean | undefined;
  return {
    name: path.basename(file.toString()).normalize("NFC"),
    get isFolder(): boolean {
      return (isFolder ??= orElse(false, () => statSync(file).isDirectory()));
    },
    children: () =>
      orElse([], () =>
        readdirSync(file, { encoding: "buffer" })
          .filter((name) => !isClutter(name.toString()))
          .map((name) => Buffer.concat([file, Buffer.from(path.sep), name]))
          .filter((child) => !isReport(child.toString(), { reportFolder })),
      ).map((child) => entryOnDisk(child, reportFolder)),
    pieces: () => [pieceAt(file)],
  };
}

function pieceAt(file: Buffer): Piece {
  const stats = orElse(undefined, () => lstatSync(file));
  // A link could point to a classmate's work, and reading a pipe could block.
  if (stats?.isFile() || stats?.isDirectory())
    return { below: "", place: { pathBytes: file.toString("base64") } };
  return { below: "", problem: stats?.isSymbolicLink() ? "is a link" : "is not a file that can be read" };
}

/** Errors are ignored here, and reported when the submission is graded. */
function orElse<T>(fallback: T, look: () => T): T {
  try {
    return look();
  } catch {
    return fallback;
  }
}
