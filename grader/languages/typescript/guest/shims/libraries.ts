import { type LibraryName, libraryNamed } from "../../libraries";
import { seededCrypto } from "./crypto";
import { withRealmEquality } from "./deep-equality";
import { fileSystem } from "./file-system";
import { createInterface } from "./readline";
import { builtin } from "../realm/node-internals";
import { promptSync, readlineSync } from "./prompts";
import type { NodeRealm } from "./node-realm";
import { unavailable } from "./unavailable";
import { type Output, terminalControls } from "./streams";
import type * as Url from "node:url";

/** What `require` returns for anything that is not a file of the bundle. */
export function loadLibrary(specifier: string, realm: NodeRealm, require: unknown): unknown {
  const name = libraryNamed(specifier);
  if (!name) return unavailable(specifier, realm);

  const partial = (supported: object): object => unavailable(name, realm, supported);
  const real = (): unknown => realm.share(builtin(name));
  const withEquality = (): object => withRealmEquality(realm, real() as object);
  const reader = (first: object, output?: Output): object => createInterface(first, output, realm);
  const readline = (): object =>
    partial({
      createInterface: reader,
      promises: { createInterface: reader },
      // Our stdin always emits "keypress" events.
      emitKeypressEvents: () => undefined,
      ...terminalControls(realm),
    });

  const libraries: Record<LibraryName, () => unknown> = {
    assert: withEquality,
    "assert/strict": withEquality,
    buffer: real,
    crypto: () => seededCrypto(realm),
    events: real,
    path: () => realm.share(builtin("path/posix")),
    "path/posix": real,
    querystring: real,
    stream: real,
    "stream/consumers": real,
    "stream/promises": real,
    string_decoder: real,
    url: () => (process.platform === "win32" ? posixUrl(real() as typeof Url) : real()),
    util: withEquality,
    "util/types": real,
    console: () => realm.global.console,
    process: () => realm.process,
    timers: () => realm.timers,
    "timers/promises": () => partial(realm.timers.promises),
    perf_hooks: () => partial({ performance: realm.global.performance }),
    module: () => partial({ createRequire: () => require }),
    os: () => partial(operatingSystem()),
    tty: () => partial({ isatty: (fd: number) => [0, 1, 2].includes(fd) }),
    fs: () => partial(fileSystem(realm)),
    "fs/promises": () => fileSystem(realm).promises,
    "prompt-sync": () => () => promptSync(realm.host),
    readline,
    "readline-sync": () => partial(readlineSync(realm.host)),
    "readline/promises": readline,
  };
  return libraries[name]();
}

/** A guest's paths are those of Linux on every system. */
function posixUrl(url: typeof Url): object {
  return {
    ...url,
    fileURLToPath: (given: string) => url.fileURLToPath(given, { windows: false }),
    pathToFileURL: (file: string) => url.pathToFileURL(file, { windows: false }),
  };
}

/** Reveals nothing about the grading machine except its platform and architecture. */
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
