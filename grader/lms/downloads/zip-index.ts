import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import yauzl from "yauzl";
import { messageOf } from "../../common/faults";
import { readBytes } from "../../common/read-bytes";
import { INDEX_RECORD, isLink } from "../../intake/archives/zip";
import type { Place } from "../../intake/submission";

/** One record of a zip's index. */
export type Listed = { name: string } & ({ place: Place } | { problem: string });

export interface ZipIndex {
  listed: Listed[];
  /** Why the index cannot be read to its end. */
  damage?: string;
}

const MAX_ENTRIES = 1_000_000;
const UTF8_FLAG = 0x800;
const METHOD = { stored: 0, deflated: 8 };

/**
 * Reads a zip's index without unpacking any file. If `wanted` accepts the names, each record is checked separately,
 * so that a damaged one does not affect the others.
 */
export async function readIndex(
  file: string,
  wanted: (names: string[]) => boolean,
): Promise<ZipIndex | undefined> {
  let fd: number | undefined;
  try {
    fd = openSync(file, "r");
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new SyncReader(fd), fstatSync(fd).size, options);
    const { records, damage } = await recordsOf(zip, file);
    const names = records.map((record) => nameOf(record, record.fileNameRaw));
    if (!wanted(names)) return undefined;

    const known = new Set(names);
    const listed: Listed[] = [];
    for (const record of records) listed.push(...(await locate(record, zip, file, known)));
    return { listed, damage };
  } catch {
    // It is not a readable zip. That is reported when it is graded as an ordinary submission.
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

async function recordsOf(
  zip: yauzl.ZipFile,
  file: string,
): Promise<{ records: yauzl.Entry[]; damage?: string }> {
  const records: yauzl.Entry[] = [];
  try {
    for await (const record of zip.eachEntry()) {
      records.push(record);
      if (records.length > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
    }
    if (readBytes(file, Number(zip.readEntryCursor), 4).readUInt32LE() === INDEX_RECORD)
      throw new Error("it leaves files out");
    return { records };
  } catch (error) {
    return { records, damage: messageOf(error) };
  }
}

async function locate(
  record: yauzl.Entry,
  zip: yauzl.ZipFile,
  file: string,
  known: ReadonlySet<string>,
): Promise<Listed[]> {
  const name = nameOf(record, record.fileNameRaw);
  const { compressionMethod: method, compressedSize: packedSize, uncompressedSize: size, crc32 } = record;
  const header = await zip.readLocalFileHeaderPromise(record).catch(messageOf);
  if (typeof header === "string") return [{ name, problem: `is damaged (${header})` }];

  const ownName = nameOf(record, header.fileName);
  if (ownName !== name) {
    // Either name may be the damaged one, so both are reported: the owner must not be graded without the file.
    const names = known.has(ownName) ? [name] : [name, ownName];
    return names.map((name) => ({ name, problem: "is damaged (the zip's index misnames it)" }));
  }
  if (isLink(record)) return [{ name, problem: "is a link" }];
  if (record.isEncrypted()) return [{ name, problem: "needs a password" }];
  if (method !== METHOD.stored && method !== METHOD.deflated)
    return [
      { name, problem: `uses a compression method that Plumbline does not support (method ${method})` },
    ];
  const isDeflated = method === METHOD.deflated;
  const packed = { zip: file, start: header.fileDataStart, packedSize, size, crc32, isDeflated };
  return [{ name, place: { packed } }];
}

/** Many zips have UTF-8 names without setting the flag, and yauzl would read them as code page 437. */
function nameOf({ extraFields }: yauzl.Entry, raw: Buffer): string {
  return yauzl.getFileNameLowLevel(isUtf8(raw) ? UTF8_FLAG : 0, raw, extraFields, false).normalize("NFC");
}

/** yauzl's own reader is asynchronous, and takes seconds on a zip that includes node_modules. */
class SyncReader extends yauzl.RandomAccessReader {
  constructor(private readonly fd: number) {
    super();
  }

  override read(
    into: Buffer,
    at: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    try {
      if (readSync(this.fd, into, at, length, position) < length) throw new Error("it ends too early");
    } catch (error) {
      return done(error as Error);
    }
    done(null);
  }
}
