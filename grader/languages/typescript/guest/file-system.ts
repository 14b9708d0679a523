// What a student's `fs` is: the usual functions, on the standard streams and on a private folder.

import { fileOperations, type Options, STANDARD } from "./file-operations";
import { Input } from "./input";
import { builtin, type Outside } from "./outside";
import { readable } from "./readable";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";

export function fileSystem(outside: Outside, realm: Realm): Record<string, unknown> & { promises: object } {
  const operations = Object.entries(fileOperations(outside, realm)) as [
    string,
    (...args: unknown[]) => unknown,
  ][];
  const withCallback =
    (run: (...args: unknown[]) => unknown) =>
    (...args: unknown[]) => {
      const done = args.pop() as (error: unknown, value?: unknown) => void;
      realm.soon(() => {
        let value: unknown;
        try {
          value = run(...args);
        } catch (error) {
          return done(error);
        }
        done(null, value);
      });
    };
  const promised =
    (run: (...args: unknown[]) => unknown) =>
    (...args: unknown[]) =>
      new realm.Promise((resolve) => resolve(run(...args)));
  const sync = Object.fromEntries(operations.map(([name, run]) => [`${name}Sync`, run]));
  const whole = operations.filter(([name]) => !["open", "close", "read", "write", "exists"].includes(name));
  return {
    ...sync,
    ...Object.fromEntries(whole.map(([name, run]) => [name, withCallback(run)])),
    ...streams(sync, outside, realm),
    constants: { F_OK: 0, R_OK: 4, W_OK: 2 },
    promises: standIn(
      "fs.promises",
      outside,
      Object.fromEntries(whole.map(([name, run]) => [name, promised(run)])),
    ),
  };
}

function streams(
  sync: Record<string, (...args: unknown[]) => unknown>,
  outside: Outside,
  realm: Realm,
): object {
  return {
    createReadStream(file: unknown, options: Options): object {
      const encoding = typeof options === "string" ? options : options?.encoding;
      if (STANDARD[String(file)] === 0) return readable(outside.input, realm, encoding);
      try {
        return readable(new Input(sync.readFileSync(file) as Buffer), realm, encoding);
      } catch (error) {
        const stream = readable(undefined, realm);
        realm.soon(() => stream.emit("error", error));
        return stream;
      }
    },
    createWriteStream(file: unknown, options: Options): object {
      const fd = sync.openSync(file, (typeof options === "object" && options?.flags) || "w");
      const callBack = (rest: unknown[]): void =>
        void rest.map((each) => typeof each === "function" && realm.soon(each as () => void));
      const end = (...rest: unknown[]): object => {
        if (rest[0] && typeof rest[0] !== "function") sync.writeSync(fd, rest[0]);
        callBack([...rest, () => stream.emit("finish"), () => stream.emit("close")]);
        return stream;
      };
      const write = (chunk: unknown, ...rest: unknown[]): true => (
        sync.writeSync(fd, chunk),
        callBack(rest),
        true
      );
      const stream = Object.assign(new (builtin("events").EventEmitter)(), { write, end, close: end });
      callBack([() => stream.emit("open", fd), () => stream.emit("ready")]);
      return stream;
    },
  };
}
