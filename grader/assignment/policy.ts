/** The course's rules for attempts, as the manifest has them. */
export interface PolicySettings {
  deadline?: string;
  timezone?: string;
  cooldownMinutes?: number;
  counts?: "best" | "last";
  latePenalty?: LatePenalty;
  /** A deadline of their own, by student. */
  extensions?: Record<string, string>;
}

export interface LatePenalty {
  /** Of the assignment's points, for each day that has begun. */
  percentPerDay: number;
  /** After so many days an attempt is not graded. Default: once the penalty is 100%. */
  days?: number;
}

/** The same with the command line's changes, and with times in milliseconds. */
export interface Policy extends Pick<PolicySettings, "timezone" | "latePenalty"> {
  deadline?: number;
  cooldownMinutes: number;
  counts: "best" | "last";
  extensions: Map<string, number>;
}
