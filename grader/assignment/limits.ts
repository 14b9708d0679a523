export interface Limits {
  /** CPU time for one check. */
  cpuSeconds: number;
  /** Time that one check may spend blocked: neither running nor waiting for a CPU. */
  wallSeconds: number;
  memoryMB: number;
  /** How much one call may print, if a check judges its output. */
  outputKB: number;
  /** The whole submission, unpacked. */
  submissionMB: number;
  /** All of its source files together. */
  sourceKB: number;
  files: number;
  depth: number;
}

export const DEFAULT_LIMITS: Limits = {
  cpuSeconds: 2,
  wallSeconds: 5,
  memoryMB: 256,
  outputKB: 1024,
  submissionMB: 50,
  sourceKB: 1024,
  files: 2000,
  depth: 20,
};

/** The most that a manifest may set. */
export const MAX_OUTPUT_KB = 16384;
