/** The parts of Node, and the packages for input, that a guest offers, in whole or in part. guest/libraries.ts supplies each. */
export const LIBRARIES = [
  "assert",
  "assert/strict",
  "buffer",
  "console",
  "crypto",
  "events",
  "fs",
  "fs/promises",
  "module",
  "os",
  "path",
  "perf_hooks",
  "path/posix",
  "process",
  "prompt-sync",
  "querystring",
  "readline",
  "readline-sync",
  "readline/promises",
  "stream",
  "stream/consumers",
  "stream/promises",
  "string_decoder",
  "timers",
  "timers/promises",
  "tty",
  "url",
  "util",
  "util/types",
] as const;

export type LibraryName = (typeof LIBRARIES)[number];

export function libraryNamed(specifier: string): LibraryName | undefined {
  return LIBRARIES.find((name) => name === specifier.replace(/^node:/, ""));
}
