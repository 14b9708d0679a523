/** The Node modules and npm packages that a guest supports, fully or partly. See guest/shims/libraries.ts. */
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
