import { type LibraryName, libraryNamed } from "../libraries";
import { seededCrypto } from "./crypto";
import { comparingIn } from "./deep-equality";
import { fileSystem } from "./file-system";
import { createInterface } from "./line-reader";
import { builtin, type Outside } from "./outside";
import { promptSync, readlineSync } from "./questions";
import type { Realm } from "./realm";
import { standIn } from "./stand-in";
import { type Output, terminalControls } from "./streams";

/** What `require` gives for anything but a file of the bundle. */
export function library(specifier: string, realm: Realm, outside: Outside, require: unknown): unknown {
  const name = libraryNamed(specifier);
  if (!name) return standIn(specifier, outside);

  const partly = (offered: object): object => standIn(name, outside, offered);
  const real = (): unknown => realm.borrow(builtin(name));
  const comparing = (): object => comparingIn(realm, real() as object);
  const reader = (first: object, output?: Output): object => createInterface(first, output, realm, outside);
  const readline = (): object =>
    partly({
      createInterface: reader,
      promises: { createInterface: reader },
      // Our stdin emits them to whoever listens.
      emitKeypressEvents: () => undefined,
      ...terminalControls(realm),
    });

  const libraries: Record<LibraryName, () => unknown> = {
    assert: comparing,
    "assert/strict": comparing,
    buffer: real,
    crypto: () => seededCrypto(realm),
    events: real,
    path: real,
    "path/posix": real,
    querystring: real,
    stream: real,
    "stream/consumers": real,
    "stream/promises": real,
    string_decoder: real,
    url: real,
    util: comparing,
    "util/types": real,
    console: () => realm.global.console,
    process: () => realm.process,
    timers: () => realm.timers,
    "timers/promises": () => partly(realm.timers.promises),
    perf_hooks: () => partly({ performance: realm.global.performance }),
    module: () => partly({ createRequire: () => require }),
    os: () => partly(operatingSystem()),
    tty: () => partly({ isatty: (fd: number) => [0, 1, 2].includes(fd) }),
    fs: () => partly(fileSystem(outside, realm)),
    "fs/promises": () => fileSystem(outside, realm).promises,
    "prompt-sync": () => () => promptSync(outside),
    readline,
    "readline-sync": () => partly(readlineSync(outside)),
    "readline/promises": readline,
  };
  return libraries[name]();
}

/** Nothing that tells one grading machine from another, but for its kind. */
function operatingSystem(): object {
  const { platform, arch } = process;
  const type = { win32: "Windows_NT", darwin: "Darwin" }[platform as string] ?? "Linux";
  return {
    EOL: "\n",
    platform: () => platform,
    arch: () => arch,
    type: () => type,
    hostname: () => "localhost",
    homedir: () => "/",
    tmpdir: () => "/",
    userInfo: () => ({ username: "student", homedir: "/" }),
  };
}
