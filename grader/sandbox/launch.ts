/** How to start a language's runtime as a guest. */
export interface Launch {
  /** An absolute path. */
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** Other arguments for the os level, where a file can be put at a path of our choosing for any user. */
  whenMounted?: { args: string[]; mounts: [source: string, target: string][] };
  /** Written to its stdin before the first request. */
  preamble?: Uint8Array;
  /** The files and folders without which the runtime cannot start. At the os level it sees no others. */
  runtimeFiles: () => { programs: string[]; libraries: string[]; devices?: string[] };
  /** What the runtime writes to stderr when it dies for want of memory. */
  outOfMemory: RegExp;
}
