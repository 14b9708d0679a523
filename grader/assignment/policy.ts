/** The course's rules for attempts, as written in the manifest. */
export interface PolicySettings {
  deadline?: string;
  timezone?: string;
  cooldownMinutes?: number;
  counts?: "best" | "last";
  latePenalty?: LatePenalty;
  /** Individual deadlines, by student. */
  extensions?: Record<string, string>;
}

export interface LatePenalty {
  /** The percentage of the assignment's points lost for each day or part of a day. */
  percentPerDay: number;
  /** Attempts more than this many days late are not graded. Default: once the penalty reaches 100%. */
  days?: number;
}

/** The policy with the command line's overrides applied, and times in milliseconds. */
export interface Policy extends Pick<PolicySettings, "timezone" | "latePenalty"> {
  deadline?: number;
  cooldownMinutes: number;
  counts: "best" | "last";
  extensions: Map<string, number>;
}
