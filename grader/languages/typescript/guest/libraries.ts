import type { EventEmitter } from "node:events";
import { type LibraryName, libraryNamed } from "../libraries";
import { fileSystem } from "./file-system";
import { builtin, type Outside } from "./outside";
import { createInterface } from "./readable";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";

type Callback = (...args: unknown[]) => unknown;

/** What `require` gives for anything but a file of the bundle. */
export function library(specifier: string, realm: Realm, outside: Outside, require: unknown): unknown {
  const partly = (offered: object): object => standIn(specifier, outside, offered);
  const real = (): unknown => builtin(specifier);
  const ignore = (): boolean => true;
  const reader = (first: object, output?: NodeJS.WritableStream): object =>
    createInterface(first, output, realm, outside);
  const ask = (query: unknown = ""): string | null => {
    outside.print(String(query));
    const line = outside.input.line();
    if (!line) outside.starve(new Error());
    return line?.toString().replace(/\r?\n$/, "") ?? null;
  };
  const readline = (): object =>
    partly({
      createInterface: reader,
      promises: { createInterface: reader },
      ...{
        cursorTo: ignore,
        moveCursor: ignore,
        clearLine: ignore,
        clearScreenDown: ignore,
        emitKeypressEvents: ignore,
      },
    });

  const libraries: Record<LibraryName, () => unknown> = {
    assert: real,
    "assert/strict": real,
    buffer: real,
    crypto: real,
    events: () => overridden(builtin("events"), withRealmPromises(realm)),
    path: real,
    url: real,
    util: () => overridden(builtin("util"), withRealmPromises(realm)),
    console: () => realm.global.console,
    process: () => realm.process,
    timers: () => realm.clock.timerFunctions,
    "timers/promises": () =>
      partly({ setTimeout: realm.sleep, setImmediate: (value: unknown) => realm.sleep(0, value) }),
    perf_hooks: () => partly({ performance: realm.global.performance }),
    module: () => partly({ createRequire: () => require }),
    os: () => partly({ EOL: "\n", platform: () => process.platform }),
    fs: () => partly(fileSystem(outside, realm)),
    "fs/promises": () => fileSystem(outside, realm).promises,
    "prompt-sync": () => () => ask,
    readline,
    "readline-sync": () => {
      const askNumber = (query: unknown): number => Number(ask(query) ?? NaN);
      return partly({ question: ask, questionInt: askNumber, questionFloat: askNumber });
    },
    "readline/promises": readline,
  };
  const name = libraryNamed(specifier);
  return name ? libraries[name]() : standIn(specifier, outside);
}

function overridden(module: object, replacements: object): object {
  return new Proxy(module, {
    get: (_, key): unknown =>
      Object.hasOwn(replacements, key) && key in module
        ? Reflect.get(replacements, key)
        : Reflect.get(module, key),
  });
}

/** Node's own would give promises that wait on a queue which the guest never runs. */
function withRealmPromises(realm: Realm): object {
  return {
    once: (emitter: EventEmitter, event: string) =>
      new realm.Promise((resolve, reject) => {
        emitter.once(event, (...args: unknown[]) => resolve(realm.rehome(args))).once("error", reject);
      }),
    promisify: (work: Callback): unknown =>
      Reflect.get(work, builtin("util").promisify.custom) ??
      function (this: unknown, ...args: unknown[]) {
        return new realm.Promise((resolve, reject) => {
          work.call(this, ...args, (error: Error | null, value: unknown) =>
            error ? reject(error) : resolve(value),
          );
        });
      },
  };
}
