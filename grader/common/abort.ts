import { once } from "node:events";

/** Throws the signal's reason as soon as it is aborted. Ending the work is left to the caller. */
export async function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  await Promise.race([work, once(signal, "abort")]);
  signal.throwIfAborted();
  return work;
}
