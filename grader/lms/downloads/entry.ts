import path from "node:path";
import { extensionOf } from "../../common/source-file";
import type { Place } from "../../intake/submission";

/** A file or folder of a download, zipped or not. */
export interface Entry {
  /** Composed (NFC). */
  name: string;
  isFolder: boolean;
  /** Without clutter. */
  children(): Entry[];
  /** All that it stands for. A folder on disk is one piece, and is listed when it is graded. */
  pieces(): Piece[];
}

/** `below` is its path from the entry, and is empty for the entry itself. */
export type Piece = { below: string } & ({ place: Place } | { problem: string });

const DOCUMENT =
  /^(txt|md|rtf|pdf|docx?|odt|xlsx?|ods|[ct]sv|html?|xml|json|ya?ml|log|dat|in|out|png|jpe?g|gif|svg)$/;

/** Notes, sheets and data lie beside downloads and beside programs alike, so they tell nothing of which this is. */
export function isDocument({ name, isFolder }: Pick<Entry, "name" | "isFolder">): boolean {
  return !isFolder && DOCUMENT.test(extensionOf(name) || path.extname(name).slice(1).toLowerCase());
}
