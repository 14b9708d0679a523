import { once } from "node:events";

/** Rejects with the signal's reason as soon as it is aborted. The caller must still stop the work. */
export async function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  await Promise.race([work, once(signal, "abort")]);
  signal.throwIfAborted();
  return work;
}
