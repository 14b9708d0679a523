import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";

export interface Encoding {
  name: keyof typeof ENCODERS;
  hasBom: boolean;
}

/** The encodings in which spreadsheets save CSV files. */
const ENCODERS = {
  "utf-8": (text: string) => Buffer.from(text),
  "utf-16le": (text: string) => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": windows1252fromString,
};

export function decodeSheet(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const marked = getBOMEncoding(bytes);
  const name = marked ?? detect(bytes);
  return { text: legacyHookDecode(bytes, name), encoding: { name, hasBom: marked !== null } };
}

export function encodeSheet(text: string, { name, hasBom }: Encoding): Uint8Array {
  return ENCODERS[name](hasBom ? `\ufeff${text}` : text);
}

/** A few accents are too little to choose among all encodings, so only two are tried. Binary data counts as UTF-8. */
function detect(bytes: Uint8Array): Encoding["name"] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a run with no CSV file does not load it
  const { chardet } = require("jschardet") as typeof import("jschardet");
  const options = { includeEncodings: ["utf-8", "windows-1252"], maxBytes: bytes.length + 1 };
  return (chardet.detect(bytes, options).encoding?.toLowerCase() ?? "utf-8") as Encoding["name"];
}
