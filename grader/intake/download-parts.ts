import { statSync } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import { messageOf } from "../common/faults";
import { readBytes } from "../common/read-bytes";
import { Rejection } from "../results/rejection";
import { fileEntry, listFolder } from "./folder";
import type { Entry, Inventory } from "./inventory";
import type { Packed, Part } from "./submission";

/** Lists one student's files from an LMS download, under the limits for a single submission. */
export function listParts(parts: readonly Part[], inventory: Inventory, reportFolder?: string): void {
  for (const part of parts) {
    const onDisk = "pathBytes" in part && Buffer.from(part.pathBytes, "base64");
    if (onDisk && statSync(onDisk).isDirectory()) listFolder(onDisk, inventory, reportFolder, part.name);
    else inventory.add(fileAt(part));
  }
}

export function fileAt(part: Part): Entry {
  if ("packed" in part) {
    const read = (): Promise<Buffer> => Promise.resolve().then(() => unpack(part.name, part.packed));
    return { path: part.name, size: part.packed.size, read };
  }
  const file = Buffer.from(part.pathBytes, "base64");
  return fileEntry(file, part.name, statSync(file));
}

/** The declared size has already been checked against the limits, and is enforced here. */
function unpack(name: string, { zip, start, packedSize, size, crc32: checksum, isDeflated }: Packed): Buffer {
  const damaged = (cause: string): Rejection =>
    new Rejection("needs-review", `${name} is damaged in the download (${cause}).`);
  // Compression adds only a little, even to data that it cannot shrink.
  if (packedSize > 2 * size + 1024) throw damaged("its stated sizes do not agree");

  let bytes = readBytes(zip, start, packedSize);
  try {
    if (isDeflated && packedSize > 0) bytes = inflateRawSync(bytes, { maxOutputLength: size + 1 });
  } catch (error) {
    const isLarger = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw damaged(isLarger ? "it is larger than it says" : messageOf(error));
  }
  if (bytes.length !== size || crc32(bytes) !== checksum) throw damaged("it fails its checksum");
  return bytes;
}
