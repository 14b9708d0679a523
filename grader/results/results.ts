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
  /** Where the class came as a download. */
  source?: Lms;
  unclaimed?: Unclaimed[];
  /** Only where there is a policy that needs times. */
  policy?: PolicyRecord;
  /** Only where gradebook.csv was written. */
  gradebook?: { column: string; hash: string };
  shard?: Shard;
  submissions: SubmissionResult[];
}

export type Lms = "canvas" | "moodle" | "gradescope";

/** An entry of a download that belongs to nobody. */
export interface Unclaimed {
  entry: string;
  reason: string;
}

export interface PolicyRecord {
  /** In a sentence or two. */
  rules: string;
  /** Each a sentence on a part of it that was not applied. */
  notApplied: string[];
  /** Why somebody may wrongly be late. The run then ends with exit 3. */
  doubt?: string;
}

export interface Shard {
  /** Counted from 1. */
  index: number;
  count: number;
  classSize: number;
  /** What all shards of one run must share, each as a hash. */
  inputs: Record<string, string>;
  revealsHidden?: true;
  /** The gradebook as it was given, in base64, for the merge to fill. */
  sheet?: string;
}

export interface HiddenChecks {
  checks: number;
  points: number;
}

export type Status = "graded" | "not-compiled" | "not-found" | "late" | "needs-review" | "grader-error";

export interface SubmissionResult {
  id: string;
  /** From the LMS, or the file of attempts. */
  name?: string;
  email?: string;
  /** The name of the Moodle group whose work this is. */
  group?: string;
  /** The LMS's own mark. It changes no score. */
  markedLate?: true;
  /** Null where no module was found, or none could be chosen. */
  language: string | null;
  /** Null where the files could not be read. */
  hash: string | null;
  status: Status;
  /** Its status before a person's marks gave it a score. */
  settledFrom?: Status;
  score: number | null;
  maxScore: number;
  message?: string;
  /** Where it does not compile. */
  source?: Excerpt;
  notes: string[];
  /** What the instructor should look at, though it has a score. */
  flags?: Flag[];
  checks: CheckResult[];
  adjustments: Adjustment[];
  /** In order of time, where that is known. */
  attempts?: AttemptResult[];
}

export interface Flag {
  kind: "other-file" | "passed-over" | "other-work" | "refused";
  text: string;
}

export interface Adjustment {
  /** What it changed the score by. */
  points: number;
  /** Where it set the score, in place of what the checks gave. */
  score?: number;
  reason: string;
}

export interface AttemptResult {
  /** ISO 8601, with the offset of the course's zone. */
  submittedAt: string;
  /** After any late penalty. Null where it was not graded, or has none. */
  score: number | null;
  counted: boolean;
  /** Why it did or did not count. */
  reason: string;
}

/** Something about a whole run that its instructor should read. */
export interface Notice {
  text: string;
  items?: string[];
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
  /** Where `call` is to be pasted, if not at the start of main: at the end of a file, or in a main that the file lacks. */
  paste?: { file: string; place: "end" | "new-main" };
  /** The method that the check needs, and that is still as the starter has it. */
  unwritten?: string;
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
