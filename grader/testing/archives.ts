// Archives for tests, of the kinds that students hand in.

import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import startSevenZip from "7z-wasm";
import { zipSync } from "fflate";
import { pack } from "tar-stream";
import type { Files } from "./workspace";

export function zip(files: Files): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
  );
}

export function tar(files: Files, links: Record<string, string> = {}): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, Buffer.from(content));
  for (const [name, linkname] of Object.entries(links)) archive.entry({ name, linkname, type: "symlink" });
  archive.finalize();
  return buffer(archive);
}

/** `options` are those of 7-Zip's `a` command, such as -txz. The files are in no folder. */
export async function sevenZip(files: Files, ...options: string[]): Promise<Uint8Array> {
  const program = await startSevenZip({ print: () => undefined });
  for (const [name, content] of Object.entries(files)) program.FS.writeFile(name, content);
  program.callMain(["a", "-bsp0", ...options, "made.out", ...Object.keys(files)]);
  return program.FS.readFile("made.out");
}

/** RAR 4, uncompressed. No free program writes the format. */
export function rar(files: Files): Buffer {
  const parts = [Buffer.from("Rar!\x1a\x07\x00", "latin1"), rarHeader(0x73, 0, Buffer.alloc(6))];
  for (const [name, content] of Object.entries(files)) {
    const data = Buffer.from(content);
    const fields = Buffer.alloc(25);
    fields.writeUInt32LE(data.length, 0);
    fields.writeUInt32LE(data.length, 4);
    fields.writeUInt32LE(crc32(data), 9);
    // The version that can unpack it, and the method "store".
    fields.set([20, 0x30], 17);
    fields.writeUInt16LE(name.length, 19);
    parts.push(
      rarHeader(0x74, 0x8000, Buffer.concat([fields, Buffer.from(name.replaceAll("/", "\\"))])),
      data,
    );
  }
  return Buffer.concat(parts);
}

function rarHeader(type: number, flags: number, fields: Buffer): Buffer {
  const header = Buffer.concat([Buffer.alloc(7), fields]);
  header.writeUInt8(type, 2);
  header.writeUInt16LE(flags, 3);
  header.writeUInt16LE(header.length, 5);
  header.writeUInt16LE(crc32(header.subarray(2)) & 0xffff, 0);
  return header;
}
