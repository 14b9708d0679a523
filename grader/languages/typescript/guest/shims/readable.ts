// A shim of Node's readable streams, on the realm's clock. It reads only when there is a listener.

import type { EventEmitter } from "node:events";
import { Flow } from "./flow";
import type { Input } from "../realm/input";
import type { Realm } from "../realm/realm";

interface Writable {
  write(chunk: unknown): unknown;
  end?(): unknown;
}

const FILE_CHUNK = 64 * 1024;
const KEY_NAMES: Record<string, string | undefined> = {
  "\r": "return",
  "\n": "return",
  " ": "space",
  "\t": "tab",
};

/** The input of each stream. A file that could not be opened has none. */
export const sources = new WeakMap<object, { input?: Input; end: () => void }>();

/** A "terminal" stream delivers a line at a time, like process.stdin. A "file" stream delivers large chunks. */
export function readable(
  input: Input | undefined,
  realm: Realm,
  kind: "terminal" | "file",
  encoding?: BufferEncoding,
): EventEmitter {
  let unread: Buffer | undefined;
  const read = (): string | Buffer | null => {
    const chunk = unread;
    unread = undefined;
    flow.schedule();
    return chunk && encoding ? chunk.toString(encoding) : (chunk ?? null);
  };
  const take = (from: Input): Buffer | undefined => {
    if (kind === "file") return from.take(FILE_CHUNK);
    return stream.isRaw ? from.key() : from.line();
  };
  const end = (): void => flow.finish("end", "close");
  const flow: Flow = new Flow(realm, input, ["data", "readable", "keypress"], () => {
    if (!input || unread) return;
    const chunk = take(input);
    unread = chunk;
    if (!chunk) {
      stream.emit("readable");
      return end();
    }
    if (stream.listenerCount("keypress") > 0) pressKeys(chunk.toString(), stream);
    if (!stream.emit("readable")) stream.emit("data", read());
  });
  flow.drainAtEnd(() => flow.isPaused === false && stream.listenerCount("end") > 0);

  const self = (): object => stream;
  const stream = Object.assign(flow.emitter, {
    fd: 0,
    readable: true,
    isTTY: kind === "terminal",
    isRaw: false,
    setRawMode(isRaw: unknown): object {
      stream.isRaw = Boolean(isRaw);
      return stream;
    },
    isPaused: (): boolean => flow.isPaused === true,
    ref: self,
    unref: self,
    close: flow.emitter.pause,
    destroy: flow.emitter.pause,
    unpipe: flow.emitter.pause,
    read,
    setEncoding(name: BufferEncoding = "utf8"): object {
      encoding = name;
      return stream;
    },
    pipe(target: Writable): Writable {
      stream.on("data", (chunk) => target.write(chunk)).on("end", () => target.end?.());
      return target;
    },
    [Symbol.asyncIterator]: () => flow.iterator("data"),
  });
  sources.set(stream, { input, end });
  return stream;
}

function pressKeys(text: string, stream: EventEmitter): void {
  for (const key of text) {
    const name = KEY_NAMES[key] ?? (/[a-z\d]/i.test(key) ? key.toLowerCase() : undefined);
    stream.emit("keypress", key, { sequence: key, name, ctrl: false, meta: false, shift: /[A-Z]/.test(key) });
  }
}
