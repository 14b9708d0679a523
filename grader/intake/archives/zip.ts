import path from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { messageOf } from "../../common/faults";
import { Rejection } from "../../results/rejection";
import { leadsOutside } from "../folder";
import { type Entry, type Inventory, isClutter } from "../inventory";

/** Clutter does not count towards the limits, but still takes time to list. */
const MAX_ENTRIES = 200_000;
const MAX_LINK_LENGTH = 4096;
/** A jar is a zip, and its compiled classes are not needed. */
const COMPILED = /\.class$/;
export const INDEX_RECORD = 0x02014b50;

/** Lists a zip's files under `prefix`. Nothing is unpacked to disk, and yauzl enforces each file's declared size. */
export async function listZip(archive: Entry, prefix: string, inventory: Inventory): Promise<void> {
  const guarded = async <T>(work: () => Promise<T>): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      throw error instanceof Rejection ? error : unreadable(archive.path, messageOf(error));
    }
  };

  await guarded(async () => {
    const bytes = Buffer.from(await archive.read());
    const zip = await yauzl.fromBufferPromise(bytes);
    const entries = await entriesOf(zip, bytes);
    const names = entries.map(nameOf);
    for (const [index, entry] of entries.entries()) {
      const name = names[index];
      if (name.endsWith("/") || COMPILED.test(name) || name.split("/").some(isClutter)) continue;
      const read = (): Promise<Buffer> => guarded(() => unpack(zip, entry));
      if (isLink(entry)) {
        inventory.countFolder(path.posix.dirname(name));
        const target = entry.uncompressedSize > MAX_LINK_LENGTH ? "/" : (await read()).toString();
        if (!leadsToEntry(name, target, names)) throw leadsOutside(name);
      } else {
        inventory.add({ path: prefix + name, size: entry.uncompressedSize, read });
      }
    }
  });
}

/**
 * A zip's index has no checksum, so it is checked against the local headers. Damage would otherwise look like a
 * missing file.
 */
async function entriesOf(zip: yauzl.ZipFile, bytes: Buffer): Promise<yauzl.Entry[]> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileName } = await zip.readLocalFileHeaderPromise(entry);
    if (slashed(fileName) !== slashed(entry.fileNameRaw)) throw new Error("its index misnames a file");
    entries.push(entry);
  }
  if (bytes.readUInt32LE(Number(zip.readEntryCursor)) === INDEX_RECORD)
    throw new Error("its index leaves files out");
  return entries;
}

/** macOS writes UTF-8 names without setting the flag, and yauzl then reads them as code page 437. */
function nameOf(entry: yauzl.Entry): string {
  const madeOnUnix = entry.versionMadeBy >> 8 === 3;
  return path.posix.normalize(madeOnUnix ? slashed(entry.fileNameRaw) : entry.fileName);
}

function slashed(name: Buffer): string {
  return name.toString().replaceAll("\\", "/");
}

async function unpack(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("it needs a password");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
  return bytes;
}

export function isLink(entry: yauzl.Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

export function leadsToEntry(link: string, target: string, names: string[]): boolean {
  const resolved = path.posix.join(link, "..", target, "/");
  const isEntry = resolved === "./" || names.some((name) => `${name}/`.startsWith(resolved));
  return isEntry && !target.startsWith("/");
}

function unreadable(name: string, cause: string): Rejection {
  const problem = /^(invalid relative|absolute) path/.test(cause)
    ? "has an entry that leads outside the submission"
    : "is damaged or is not a zip that can be read";
  return new Rejection("needs-review", `${name} ${problem} (${cause}).`);
}
