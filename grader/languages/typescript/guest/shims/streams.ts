import { EventEmitter } from "node:events";
import { StringDecoder } from "node:string_decoder";
import type { Realm } from "../realm/realm";

export interface Output {
  write: (chunk: unknown, ...rest: unknown[]) => boolean;
}

export function bytesOf(chunk: unknown, realm: Realm, name = "data"): Buffer {
  if (typeof chunk === "string") return Buffer.from(chunk);
  if (ArrayBuffer.isView(chunk))
    return Buffer.from(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength));
  throw realm.argumentTypeError(
    name,
    "of type string or an instance of Buffer, TypedArray, or DataView",
    chunk,
  );
}

/** Cursor movement and clearing the screen are never compared, so these only call their optional callback. */
export function terminalControls(realm: Realm): object {
  const control = (...args: unknown[]): true => {
    const done = args.at(-1);
    if (typeof done === "function") realm.nextTick(() => void Reflect.apply(done, undefined, []));
    return true;
  };
  return { cursorTo: control, moveCursor: control, clearLine: control, clearScreenDown: control };
}

/** A stream like process.stdout, at a terminal. */
export function outputStream(fd: number, print: (text: string) => void, realm: Realm): Output {
  let decoder: StringDecoder | undefined;
  const write = (chunk: unknown, encoding?: unknown, done: unknown = encoding): boolean => {
    if (typeof chunk === "string") {
      print(chunk);
    } else {
      decoder ??= new StringDecoder();
      print(decoder.write(bytesOf(chunk, realm, "chunk")));
    }
    if (typeof done === "function") realm.nextTick(() => void Reflect.apply(done, undefined, [null]));
    return true;
  };
  const self = (): object => stream;
  const stream = Object.assign(new EventEmitter(), terminalControls(realm), {
    write,
    end(chunk?: unknown): object {
      if (chunk && typeof chunk !== "function") write(chunk);
      realm.nextTick(() => stream.emit("finish"));
      return stream;
    },
    fd,
    writable: true,
    isTTY: true,
    columns: 80,
    rows: 24,
    getWindowSize: () => realm.adopt([80, 24]),
    getColorDepth: () => 4,
    hasColors: () => true,
    cork: self,
    uncork: self,
    setEncoding: self,
    setDefaultEncoding: self,
  });
  return stream;
}
