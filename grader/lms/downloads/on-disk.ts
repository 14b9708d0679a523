import { lstatSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isReport } from "../../intake/collect";
import { isClutter } from "../../intake/inventory";
import type { Entry, Piece } from "./entry";

/** Nothing is looked at before it is needed: most paths turn out to be no download. */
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
  // A link could lead to a classmate's work, and a pipe would block us.
  if (stats?.isFile() || stats?.isDirectory())
    return { below: "", place: { pathBytes: file.toString("base64") } };
  return { below: "", problem: stats?.isSymbolicLink() ? "is a link" : "is not a file that can be read" };
}

/** What cannot be looked at gets its message when it is graded. */
function orElse<T>(fallback: T, look: () => T): T {
  try {
    return look();
  } catch {
    return fallback;
  }
}
