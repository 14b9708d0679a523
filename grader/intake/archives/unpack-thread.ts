// A worker thread that unpacks one archive. 7-Zip runs as WebAssembly, and sees only an in-memory file system.

import { parentPort, workerData } from "node:worker_threads";
import startSevenZip, { type FileSystem } from "7z-wasm";
import type { Limits } from "../../assignment/limits";
import { CLUTTER } from "../inventory";

export interface UnpackRequest {
  name: string;
  bytes: Uint8Array;
  limits: Limits;
}

interface Listing {
  files: { path: string; bytes: Uint8Array }[];
  links: { path: string; target: string }[];
}

export type Unpacked =
  | ({ outcome: "unpacked" } & Listing)
  | { outcome: "too-large" }
  | { outcome: "too-many-files" }
  | { outcome: "unreadable"; cause: string };

/** These formats hold a single file, usually a tar. */
const COMPRESSED_FILE = /\.(gz|tgz|bz2|tbz2?|xz|txz)$/i;
/** A tar must be fully decompressed before its clutter can be skipped, so it may exceed the size limit by this much. */
const ROOM_FOR_CLUTTER = 128 * 2 ** 20;
const SKIPPED = [".?*", "*.class", ...CLUTTER].map((pattern) => `-xr!${pattern}`);
const OUTPUT = "/output";

async function unpack({ name, bytes, limits }: UnpackRequest): Promise<Unpacked> {
  const maxBytes = limits.submissionMB * 2 ** 20;
  if (!COMPRESSED_FILE.test(name)) return extract(name, bytes, maxBytes, limits.files);
  const outer = await extract(name, bytes, maxBytes + ROOM_FOR_CLUTTER, limits.files);
  const inner = outer.outcome === "unpacked" && outer.files.length === 1 ? outer.files[0].bytes : undefined;
  return inner && isTar(inner) ? extract("inner.tar", inner, maxBytes, limits.files) : outer;
}

function isTar(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(257, 262)).toString() === "ustar";
}

async function extract(
  name: string,
  bytes: Uint8Array,
  maxBytes: number,
  maxFiles: number,
): Promise<Unpacked> {
  const errorLines: string[] = [];
  const sevenZip = await startSevenZip({ print: () => undefined, printErr: (line) => errorLines.push(line) });
  const { FS: memory } = sevenZip;
  // 7-Zip would treat these characters as wildcards.
  const input = `/${name.replace(/[*?]/g, "_")}`;
  memory.writeFile(input, bytes);
  memory.mkdir(OUTPUT);
  stopAtLimits(memory, maxBytes, maxFiles);
  try {
    process.exitCode = undefined;
    // The dummy password stops 7-Zip from prompting for one.
    sevenZip.callMain(["x", "-y", "-pnone", "-bsp0", "-ssc-", `-o${OUTPUT}`, ...SKIPPED, input]);
  } catch {
    // 7-Zip's exceptions arrive as memory addresses, with no message.
    return { outcome: "unreadable", cause: "it may need a password" };
  }
  if (process.exitCode) return { outcome: "unreadable", cause: causeAmong(errorLines) };
  const listing = list(memory, "");
  // 7-Zip silently skips an entry such as ../Main.ts.
  const isEmpty = listing.files.length + listing.links.length === 0;
  return isEmpty
    ? { outcome: "unreadable", cause: "no file in it can be unpacked" }
    : { outcome: "unpacked", ...listing };
}

/** An archive's declared sizes may be false, so this counts the bytes actually written. */
function stopAtLimits(memory: FileSystem, maxBytes: number, maxFiles: number): void {
  const write = memory.write.bind(memory);
  const open = memory.open.bind(memory);
  const created = new Set<string>();
  let written = 0;
  memory.write = (stream, buffer, offset, length, position) => {
    if (created.has(pathOf(stream))) written += length;
    if (written > maxBytes) finish({ outcome: "too-large" });
    return write(stream, buffer, offset, length, position);
  };
  memory.open = (...args) => {
    const stream = open(...args);
    if (pathOf(stream).startsWith(`${OUTPUT}/`)) created.add(pathOf(stream));
    if (created.size > maxFiles) finish({ outcome: "too-many-files" });
    return stream;
  };
}

function pathOf(stream: unknown): string {
  return (stream as { path: string }).path;
}

function list(memory: FileSystem, folder: string, listing: Listing = { files: [], links: [] }): Listing {
  memory.chmod(`${OUTPUT}/${folder}`, 0o700);
  for (const name of memory.readdir(`${OUTPUT}/${folder}`)) {
    if (name === "." || name === "..") continue;
    const path = folder + name;
    const location = `${OUTPUT}/${path}`;
    const { mode } = memory.lstat(location);
    if (memory.isLink(mode)) listing.links.push({ path, target: memory.readlink(location) });
    else if (memory.isDir(mode)) list(memory, `${path}/`, listing);
    else {
      memory.chmod(location, 0o600);
      listing.files.push({ path, bytes: memory.readFile(location) });
    }
  }
  return listing;
}

function causeAmong(errorLines: readonly string[]): string {
  if (errorLines.some((line) => /password/i.test(line))) return "it needs a password";
  if (errorLines.some((line) => /Dangerous link/.test(line)))
    return "a link in it leads outside the submission";
  const last = errorLines.findLast((line) => line.trim() !== "") ?? "no cause is given";
  return last.replace(/^ERRORS?: */, "").replaceAll(`${OUTPUT}/`, "");
}

function finish(unpacked: Unpacked): never {
  parentPort!.postMessage(unpacked);
  process.exit();
}

void unpack(workerData as UnpackRequest).then(finish);
