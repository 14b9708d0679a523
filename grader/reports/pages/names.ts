// The file names of pages.

import { hash } from "node:crypto";
import { groupBy } from "../../common/group";

/** In bytes. It leaves room in a file name, and in a path on Windows. */
const LONGEST_PLAIN_ID = 100;
const LONGEST_STEM = 40;
const PLAIN = /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_ .,'()@+-]*[\p{L}\p{M}\p{N}_)])?$/u;
/** On Windows, whatever extension follows. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/**
 * For each id, a name that is safe and distinct on Linux, macOS and Windows. It depends on the rest of
 * the class only where two ids differ in nothing but case.
 */
export function pageNames(ids: readonly string[]): Map<string, string> {
  const plain = groupBy(ids.filter(isPlain), folded);
  return new Map(
    ids.map((id) => {
      const keepsName = isPlain(id) && (plain.get(folded(id))!.length === 1 || id === folded(id));
      return [id, `${keepsName ? id : tagged(id)}.html`];
    }),
  );
}

/** How the page of this name begins, and by which a later run knows it. */
export function openingOf(name: string): string {
  const mark = encodeURIComponent(folded(name));
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="plumbline-page" content="${mark}">`;
}

function isPlain(id: string): boolean {
  return (
    Buffer.byteLength(id) <= LONGEST_PLAIN_ID && PLAIN.test(id) && !DEVICE.test(id) && id === id.normalize()
  );
}

/** What is readable of the id, and a hash of it all. No plain id has a tilde. */
function tagged(id: string): string {
  const words = id.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["submission"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
  return `${stem}~${hash("sha256", JSON.stringify(id)).slice(0, 12)}`;
}

/** The same for any two names that some file system takes for one. */
function folded(name: string): string {
  return name.normalize("NFD").toLowerCase().toUpperCase().toLowerCase().normalize();
}
