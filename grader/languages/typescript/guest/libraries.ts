import { type LibraryName, libraryNamed } from "../libraries";
import { builtin, type Outside } from "./outside";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";
import { emptyInput, textOf } from "./streams";

/** What `require` gives for anything but a file of the bundle. */
export function library(specifier: string, realm: Realm, outside: Outside, require: unknown): unknown {
  const partly = (offered: object): object => standIn(specifier, outside, offered);
  const real = (): unknown => builtin(specifier);
  const ignore = (): boolean => true;
  const readline = (): object =>
    partly({
      createInterface: () => emptyInput(outside, realm.later),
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
    events: real,
    path: real,
    url: real,
    util: real,
    console: () => realm.global.console,
    process: () => realm.process,
    timers: () => realm.clock.timerFunctions,
    "timers/promises": () =>
      partly({ setTimeout: realm.sleep, setImmediate: (value: unknown) => realm.sleep(0, value) }),
    perf_hooks: () => partly({ performance: realm.global.performance }),
    module: () => partly({ createRequire: () => require }),
    os: () => partly({ EOL: "\n", platform: () => process.platform }),
    fs: () => partly(standardStreamsOnly(outside)),
    readline,
    "readline/promises": readline,
  };
  const name = libraryNamed(specifier);
  return name ? libraries[name]() : standIn(specifier, outside);
}

/** Printing through `fs`, and reading an empty stdin through it, are fine. Files are not. */
function standardStreamsOnly(outside: Outside): object {
  const files = standIn("The file system", outside) as () => unknown;
  const isStdin = (file: unknown): boolean => file === 0 || file === "/dev/stdin";
  const write = (file: unknown, chunk: unknown, offset?: unknown, length?: unknown): unknown => {
    if (file !== 1 && file !== 2 && file !== "/dev/stdout") return files();
    const start = Number(offset) || 0;
    const part = Buffer.isBuffer(chunk)
      ? chunk.subarray(start, length === undefined ? undefined : start + Number(length))
      : chunk;
    const text = textOf(part);
    if (file !== 2) outside.print(text);
    return Buffer.byteLength(text);
  };
  return {
    writeSync: write,
    writeFileSync: (file: unknown, chunk: unknown) => void write(file, chunk),
    readSync: (file: unknown) => (isStdin(file) ? 0 : files()),
    readFileSync: (file: unknown, encoding?: unknown) =>
      isStdin(file) ? (encoding ? "" : Buffer.alloc(0)) : files(),
  };
}
