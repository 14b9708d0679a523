import { closeSync, openSync, readSync } from "node:fs";

/** Reads a part of a file. The result is shorter than `length` if the file ends first. */
export function readBytes(file: string, position: number, length: number): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}
