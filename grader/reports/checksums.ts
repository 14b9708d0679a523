// A report records a checksum of each of its files, so that a later run knows which ones are safe to delete.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { asJson } from "../common/json";
import { CHECKSUMS_FILE } from "./files";

const CHECKSUMS_VERSION = 1;

/** SHA-256, by the file's path within the report. */
export type Checksums = ReadonlyMap<string, string>;

interface ChecksumsFile {
  schemaVersion: number;
  files: Record<string, string>;
}

export function checksumsFileFor(files: ReadonlyMap<string, string | Uint8Array>): string {
  const stored: ChecksumsFile = {
    schemaVersion: CHECKSUMS_VERSION,
    files: Object.fromEntries([...files].map(([name, contents]) => [name, hash("sha256", contents)])),
  };
  return asJson(stored);
}

/** Includes the checksum file itself. Empty if that file is missing, damaged or of another version. */
export function readChecksums(folder: string): Checksums {
  try {
    const bytes = readFileSync(path.join(folder, CHECKSUMS_FILE));
    const { schemaVersion, files } = JSON.parse(bytes.toString()) as ChecksumsFile;
    if (schemaVersion !== CHECKSUMS_VERSION) return new Map();
    return new Map(Object.entries(files)).set(CHECKSUMS_FILE, hash("sha256", bytes));
  } catch {
    return new Map();
  }
}

export function isUnmodified(folder: string, name: string, checksums: Checksums): boolean {
  return checksums.has(name) && checksums.get(name) === hash("sha256", readFileSync(path.join(folder, name)));
}
