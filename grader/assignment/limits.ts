export interface Limits {
  /** Processor time for one check. */
  cpuSeconds: number;
  /** Time that one check may spend neither running nor waiting its turn to run. */
  wallSeconds: number;
  memoryMB: number;
  /** What one call may print, where a check judges it. */
  outputKB: number;
  /** The whole submission, unpacked. */
  submissionMB: number;
  /** Its source files together. */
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
