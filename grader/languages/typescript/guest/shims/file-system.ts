// The `fs` shim: the usual functions, working on the standard streams and on a private folder.

import type { EventEmitter } from "node:events";
import { FileOperations, isStdin, type FileOptions, optionsIn } from "./file-operations";
import { Input } from "../realm/input";
import { createInterface } from "./readline";
import { builtin } from "../realm/node-internals";
import { readable } from "./readable";
import type { Realm } from "../realm/realm";
import { unavailable } from "./unavailable";

type Operation = (...args: unknown[]) => unknown;

/** The callback and promise forms of these have different signatures, so they are left out. */
const ONLY_SYNCHRONOUS = ["read", "write", "exists"];

export function fileSystem(realm: Realm): { promises: object; constants: object } {
  const files = new FileOperations(realm);
  const all = Object.entries(files) as [string, Operation][];
  const asynchronous = all.filter(([name]) => !ONLY_SYNCHRONOUS.includes(name));
  const streams = {
    createReadStream: (file: unknown, options?: FileOptions) => readStream(file, options, files, realm),
    createWriteStream: (file: unknown, options?: FileOptions) => writeStream(file, options, files, realm),
  };
  const promisify = (operations: [string, Operation][]): Record<string, Operation> =>
    Object.fromEntries(
      operations.map(([name, run]) => [
        name,
        (...args: unknown[]) => new realm.Promise((resolve) => resolve(run(...args))),
      ]),
    );
  const open: Operation = (file, flag) => {
    const fd = files.open(file, flag as string | undefined);
    const onDescriptor = all.map(([name, run]): [string, Operation] => [name, (...args) => run(fd, ...args)]);
    const readLines = (): object => createInterface(streams.createReadStream(fd), undefined, realm);
    return { ...promisify(onDescriptor), fd, readLines };
  };
  return {
    ...Object.fromEntries(all.map(([name, run]) => [`${name}Sync`, run])),
    ...Object.fromEntries(asynchronous.map(([name, run]) => [name, withCallback(run, realm)])),
    ...streams,
    constants: { F_OK: 0, R_OK: 4, W_OK: 2 },
    promises: unavailable("fs.promises", realm, promisify([...asynchronous, ["open", open]])),
  };
}

function withCallback(run: Operation, realm: Realm): Operation {
  return (...args) => {
    const done = args.pop() as Operation;
    if (typeof done !== "function") throw new realm.global.TypeError("The last argument must be a callback.");
    realm.queueEvent(() => {
      let value: unknown;
      try {
        value = run(...args);
      } catch (error) {
        done(error);
        return;
      }
      done(null, value);
    });
  };
}

function readStream(file: unknown, options: FileOptions, files: FileOperations, realm: Realm): EventEmitter {
  const { encoding } = optionsIn(options);
  if (isStdin(file)) return readable(realm.host.input, realm, "terminal", encoding);
  try {
    return emitOpen(readable(new Input(files.readFile(file) as Buffer), realm, "file", encoding), realm);
  } catch (error) {
    const stream = readable(undefined, realm, "file");
    realm.queueEvent(() => stream.emit("error", error));
    return stream;
  }
}

function writeStream(file: unknown, options: FileOptions, files: FileOperations, realm: Realm): EventEmitter {
  const fd = files.open(file, optionsIn(options).flags ?? "w");
  const write = (...args: unknown[]): true => {
    const [chunk] = args.filter((each) => typeof each !== "function");
    if (chunk) files.appendFile(fd, chunk);
    for (const each of args) if (typeof each === "function") realm.queueEvent(each as Operation);
    return true;
  };
  const end = (...args: unknown[]): EventEmitter => {
    write(...args);
    for (const event of ["finish", "close"]) realm.queueEvent(() => stream.emit(event));
    return stream;
  };
  const stream = Object.assign(new (builtin("events").EventEmitter)(), { write, end, close: end });
  return emitOpen(stream, realm);
}

function emitOpen(stream: EventEmitter, realm: Realm): EventEmitter {
  for (const event of ["open", "ready"]) realm.queueEvent(() => stream.emit(event));
  return stream;
}
