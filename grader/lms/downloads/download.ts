import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../common/faults";
import { canvas } from "./canvas";
import { type Entry, isDocument } from "./entry";
import type { Format, Listing } from "./format";
import { EXPORT_FOLDER, gradescope } from "./gradescope";
import { entryOfZip, LEADS_OUTSIDE } from "./in-zip";
import { moodle } from "./moodle";
import { readIndex } from "./zip-index";

export interface Download {
  format: Format;
  /** The zip or folder. */
  path: string;
  /** The path from there to the entries. It is empty, or ends in a slash. */
  within: string;
  entries: Entry[];
  /** The paths of anything in the download that is outside `within`. */
  outside: string[];
  /** The metadata file next to the entries, in case the command line names only some of them. */
  metadataBeside?: Entry;
}

/** Canvas comes last, since its pattern is the loosest. */
const FORMATS = [moodle, gradescope, canvas];
const MAX_ENCLOSING_FOLDERS = 3;

/** The download in this folder or zip, which may be wrapped in a few more folders. */
export async function downloadAt(file: string, entry: Entry): Promise<Download | undefined> {
  return entry.isFolder ? downloadIn(entry, file) : await downloadInZip(file);
}

export function formatOf(listing: Listing): Format | undefined {
  return FORMATS.find((format) => format.recognises(listing));
}

async function downloadInZip(file: string): Promise<Download | undefined> {
  if (!/\.zip$/i.test(file) || !existsSync(file) || !statSync(file).isFile()) return undefined;
  const name = path.basename(file);
  const index = await readIndex(file, (names) => {
    const unread = names.map((name) => ({ name, problem: "is not read yet" }));
    return downloadIn(entryOfZip(name, unread), file) !== undefined;
  });
  if (index?.damage)
    throw new UsageError(
      `The index of ${name} cannot be read to its end (${index.damage}), so anybody's files may be missing. Download it again.`,
    );
  return index && downloadIn(entryOfZip(name, index.listed), file);
}

function downloadIn(top: Entry, file: string): Download | undefined {
  const outside: string[] = [];
  let within = "";
  for (let folder = top, depth = 0; depth <= MAX_ENCLOSING_FOLDERS; depth++) {
    const entries = folder.children();
    const format = formatOf({ name: folder.name, entries });
    if (format) return { format, path: file, within, entries, outside };

    const enclosing = enclosingFolderAmong(entries);
    if (!enclosing) return undefined;
    outside.push(...entries.filter((each) => each !== enclosing).map(({ name }) => within + name));
    within += `${enclosing.name}/`;
    folder = enclosing;
  }
  return undefined;
}

function enclosingFolderAmong(entries: readonly Entry[]): Entry | undefined {
  const exports = entries.filter(({ name }) => EXPORT_FOLDER.test(name));
  const likely = exports.length > 0 ? exports : entries.filter((each) => !isDocument(each) && !escapes(each));
  return likely.length === 1 && likely[0].isFolder ? likely[0] : undefined;
}

function escapes(entry: Entry): boolean {
  const pieces = entry.pieces();
  return pieces.length > 0 && pieces.every((piece) => "problem" in piece && piece.problem === LEADS_OUTSIDE);
}
