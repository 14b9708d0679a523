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
  "process",
  "prompt-sync",
  "readline",
  "readline-sync",
  "readline/promises",
  "timers",
  "timers/promises",
  "url",
  "util",
] as const;

export type LibraryName = (typeof LIBRARIES)[number];

export function libraryNamed(specifier: string): LibraryName | undefined {
  return LIBRARIES.find((name) => name === specifier.replace(/^node:/, ""));
}
