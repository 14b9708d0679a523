// The file names of pages.

import { hash } from "node:crypto";
import { groupBy } from "../../common/group";

/** In bytes. It leaves room in a file name, and in a path on Windows. */
const MAX_PLAIN_ID_BYTES = 100;
const MAX_STEM_LENGTH = 40;
const PLAIN = /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_ .,'()@+-]*[\p{L}\p{M}\p{N}_)])?$/u;
/** Names that Windows reserves, whatever their extension. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/**
 * A file name for each id that is safe and distinct on Linux, macOS and Windows. A name depends on the rest of the
 * class only if two ids differ just in case.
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

/** The start of the page with this name, by which a later run recognises it. */
export function pagePrefix(name: string): string {
  const mark = encodeURIComponent(folded(name));
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="plumbline-page" content="${mark}">`;
}

function isPlain(id: string): boolean {
  return (
    Buffer.byteLength(id) <= MAX_PLAIN_ID_BYTES && PLAIN.test(id) && !DEVICE.test(id) && id === id.normalize()
  );
}

/** The readable part of the id, and a hash of all of it. No plain id contains a tilde. */
function tagged(id: string): string {
  const words = id.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["submission"];
  const stem = [...words.join("-")].slice(0, MAX_STEM_LENGTH).join("");
  return `${stem}~${hash("sha256", JSON.stringify(id)).slice(0, 12)}`;
}

/** Equal for any two names that some file system treats as the same. */
function folded(name: string): string {
  return name.normalize("NFD").toLowerCase().toUpperCase().toLowerCase().normalize();
}
