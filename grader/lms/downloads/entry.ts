import path from "node:path";
import { extensionOf } from "../../common/source-file";
import type { Place } from "../../intake/submission";

/** A file or folder of a download, zipped or not. */
export interface Entry {
  /** Normalised to NFC. */
  name: string;
  isFolder: boolean;
  /** Without clutter. */
  children(): Entry[];
  /** Everything that it contains. A folder on disk is a single piece, and is listed only when it is graded. */
  pieces(): Piece[];
}

/** `below` is its path from the entry, and is empty for the entry itself. */
export type Piece = { below: string } & ({ place: Place } | { problem: string });

const DOCUMENT =
  /^(txt|md|rtf|pdf|docx?|odt|xlsx?|ods|[ct]sv|html?|xml|json|ya?ml|log|dat|in|out|png|jpe?g|gif|svg)$/;

/**
 * Notes, spreadsheets and data files appear in both downloads and programs, so they do not help to tell the two
 * apart.
 */
export function isDocument({ name, isFolder }: Pick<Entry, "name" | "isFolder">): boolean {
  return !isFolder && DOCUMENT.test(extensionOf(name) || path.extname(name).slice(1).toLowerCase());
}
