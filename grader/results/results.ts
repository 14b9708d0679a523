// The shape of results.json. results.schema.json publishes it: change both together, and only by adding.

export const RESULTS_VERSION = 1;

export type IsolationLevel = "os" | "user" | "runtime";

export interface Results {
  schemaVersion: typeof RESULTS_VERSION;
  assignment: string;
  assignmentTitle?: string;
  assignmentHash: string;
  graderVersion: string;
  seed: number;
  isolation: IsolationLevel;
  /** Only where a kit did the grading: what it lacks. Such a score is not the final one. */
  leftOutOfKit?: HiddenChecks;
  submissions: SubmissionResult[];
}

export interface HiddenChecks {
  checks: number;
  points: number;
}

export type Status = "graded" | "not-compiled" | "not-found" | "late" | "needs-review" | "grader-error";

export interface SubmissionResult {
  id: string;
  /** Null where no module was found, or none could be chosen. */
  language: string | null;
  /** Null where the files could not be read. */
  hash: string | null;
  status: Status;
  score: number | null;
  maxScore: number;
  message?: string;
  /** Where it does not compile. */
  source?: Excerpt;
  notes: string[];
  checks: CheckResult[];
  adjustments: { points: number; reason: string }[];
}

export interface CheckInfo {
  id: string;
  title: string;
  points: number;
  hidden?: true;
}

export interface CheckResult extends Partial<Failure> {
  id: string;
  title: string;
  status: "passed" | "failed";
  score: number;
  maxScore: number;
  /** Students are shown only its title and verdict. */
  hidden?: true;
}

export interface Failure extends Partial<Hint> {
  message: string;
  /** Where no hint or earlier failure explains it: the same for all who fail this check in the same way, in any language. */
  symptom?: string;
  evidence?: Evidence;
}

export interface Hint {
  /** Names the mistake for the instructor, who is told how many made it. */
  misconception: string;
  /** Tells the student what they probably did. */
  hint: string;
}

/** What a view shows under a failed check's message. */
export interface Evidence {
  /** Statements in the student's language that make the failing call, never cut. */
  call?: string;
  figures?: Figure[];
  location?: SourceLocation;
  printed?: string;
  source?: Excerpt;
}

/** Some lines of the student's own source: around the line that failed, or else the method that was called. */
export interface Excerpt {
  file: string;
  firstLine: number;
  lines: string[];
  failingLine?: number;
}

/** A labelled block of text, such as a grid, to be drawn beside the others. */
export interface Figure {
  label: string;
  lines: string[];
  /** The character to point at, counted from 0. It may lie just past the end. */
  mark?: { line: number; column: number };
}

export interface SourceLocation {
  file: string;
  line: number;
  text: string;
}
