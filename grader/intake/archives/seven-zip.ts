import { once } from "node:events";
import { basename } from "node:path/posix";
import { Worker } from "node:worker_threads";
import { messageOf } from "../../common/faults";
import { bundlePath } from "../../common/installation";
import { Rejection } from "../../results/rejection";
import { leadsOutside } from "../folder";
import { type Entry, type Inventory, tooLarge, tooManyFiles } from "../inventory";
import type { Unpacked, UnpackRequest } from "./unpack-thread";
import { leadsToEntry } from "./zip";

/** A last resort: the size limit stops any ordinary archive much sooner. */
const TIMEOUT_SECONDS = 120;

/** Lists an archive of any kind that 7-Zip reads. */
export async function listWithSevenZip(archive: Entry, prefix: string, inventory: Inventory): Promise<void> {
  const { limits } = inventory;
  const unpacked = await unpack({ name: basename(archive.path), bytes: await archive.read(), limits });
  if (unpacked.outcome === "too-large") throw tooLarge(limits);
  if (unpacked.outcome === "too-many-files") throw tooManyFiles(limits);
  if (unpacked.outcome === "unreadable")
    throw new Rejection(
      "needs-review",
      `${archive.path} is damaged or is not an archive that can be read (${unpacked.cause}).`,
    );

  const names = unpacked.files.map(({ path }) => path);
  for (const { path, target } of unpacked.links) {
    if (!leadsToEntry(path, target, names)) throw leadsOutside(path);
  }
  for (const { path, bytes } of unpacked.files) {
    inventory.add({ path: prefix + path, size: bytes.length, read: () => Promise.resolve(bytes) });
  }
}

/** Runs in a worker thread, because 7-Zip blocks, never frees its memory and sets the exit code. */
async function unpack(request: UnpackRequest): Promise<Unpacked> {
  const thread = new Worker(bundlePath("unpack"), { workerData: request });
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const [unpacked] = (await once(thread, "message", { signal })) as [Unpacked];
    return unpacked;
  } catch (error) {
    if (!signal.aborted) throw new Error(`7-Zip could not run: ${messageOf(error)}`, { cause: error });
    return { outcome: "unreadable", cause: `it takes more than ${TIMEOUT_SECONDS} seconds to unpack` };
  } finally {
    await thread.terminate();
  }
}
