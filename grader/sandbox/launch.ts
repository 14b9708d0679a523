/** How to start a language's runtime as a guest. */
export interface Launch {
  command: string;
  args: string[];
  /** What the runtime writes to stderr when it dies for want of memory. */
  outOfMemory: RegExp;
}
