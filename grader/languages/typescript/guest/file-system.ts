// What a student's `fs` is: the usual functions, on the standard streams and on a private folder.

import type { EventEmitter } from "node:events";
import { FileOperations, isStdin, type Options, optionsIn } from "./file-operations";
import { Input } from "./input";
import { createInterface } from "./line-reader";
import { builtin, type Outside } from "./outside";
import { readable } from "./readable";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";

type Operation = (...args: unknown[]) => unknown;

/** Their callbacks and promises get other arguments than the rest's. */
const ONLY_SYNCHRONOUS = ["read", "write", "exists"];

export function fileSystem(outside: Outside, realm: Realm): { promises: object; constants: object } {
  const files = new FileOperations(outside, realm);
  const all = Object.entries(files) as [string, Operation][];
  const others = all.filter(([name]) => !ONLY_SYNCHRONOUS.includes(name));
  const streams = {
    createReadStream: (file: unknown, options?: Options) => readStream(file, options, files, outside, realm),
    createWriteStream: (file: unknown, options?: Options) => writeStream(file, options, files, realm),
  };
  const promised = (operations: [string, Operation][]): Record<string, Operation> =>
    Object.fromEntries(
      operations.map(([name, run]) => [
        name,
        (...args: unknown[]) => new realm.Promise((resolve) => resolve(run(...args))),
      ]),
    );
  const open: Operation = (file, flag) => {
    const fd = files.open(file, flag as string | undefined);
    const onDescriptor = all.map(([name, run]): [string, Operation] => [name, (...args) => run(fd, ...args)]);
    const readLines = (): object => createInterface(streams.createReadStream(fd), undefined, realm, outside);
    return { ...promised(onDescriptor), fd, readLines };
  };
  return {
    ...Object.fromEntries(all.map(([name, run]) => [`${name}Sync`, run])),
    ...Object.fromEntries(others.map(([name, run]) => [name, withCallback(run, realm)])),
    ...streams,
    constants: { F_OK: 0, R_OK: 4, W_OK: 2 },
    promises: standIn("fs.promises", outside, promised([...others, ["open", open]])),
  };
}

function withCallback(run: Operation, realm: Realm): Operation {
  return (...args) => {
    const done = args.pop() as Operation;
    if (typeof done !== "function") throw new realm.global.TypeError("The last argument must be a callback.");
    realm.soon(() => {
      let value: unknown;
      try {
        value = run(...args);
      } catch (error) {
        return void done(error);
      }
      done(null, value);
    });
  };
}

function readStream(
  file: unknown,
  options: Options,
  files: FileOperations,
  outside: Outside,
  realm: Realm,
): EventEmitter {
  const { encoding } = optionsIn(options);
  if (isStdin(file)) return readable(outside.input, realm, "typed", encoding);
  try {
    return opening(readable(new Input(files.readFile(file) as Buffer), realm, "file", encoding), realm);
  } catch (error) {
    const stream = readable(undefined, realm, "file");
    realm.soon(() => stream.emit("error", error));
    return stream;
  }
}

function writeStream(file: unknown, options: Options, files: FileOperations, realm: Realm): EventEmitter {
  const fd = files.open(file, optionsIn(options).flags ?? "w");
  const write = (...args: unknown[]): true => {
    const [chunk] = args.filter((each) => typeof each !== "function");
    if (chunk) files.appendFile(fd, chunk);
    for (const each of args) if (typeof each === "function") realm.soon(each as Operation);
    return true;
  };
  const end = (...args: unknown[]): EventEmitter => {
    write(...args);
    for (const event of ["finish", "close"]) realm.soon(() => stream.emit(event));
    return stream;
  };
  const stream = Object.assign(new (builtin("events").EventEmitter)(), { write, end, close: end });
  return opening(stream, realm);
}

function opening(stream: EventEmitter, realm: Realm): EventEmitter {
  for (const event of ["open", "ready"]) realm.soon(() => stream.emit(event));
  return stream;
}
