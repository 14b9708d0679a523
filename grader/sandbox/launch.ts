/** How to start a language's runtime as a guest. */
export interface Launch {
  /** An absolute path. */
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** Replaces `args` at the os level, where files can be mounted at paths that any user can read. */
  whenMounted?: { args: string[]; mounts: [source: string, target: string][] };
  /** Written to its stdin before the first request. */
  preamble?: Uint8Array;
  /** The files and folders that the runtime needs to start. At the os level it sees no others. */
  runtimeFiles: () => { programs: string[]; libraries: string[]; devices?: string[] };
  /** What the runtime writes to stderr when it runs out of memory. */
  outOfMemory: RegExp;
}
