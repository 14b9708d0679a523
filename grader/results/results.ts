// The format of results.json, published as results.schema.json. Change both together, and only add to them.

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
  /** Set if a kit did the grading: the hidden checks that it lacks. Such a score is not final. */
  leftOutOfKit?: HiddenChecks;
  /** The LMS, if the class came from a download. */
  source?: Lms;
  unclaimed?: Unclaimed[];
  /** Set if the course's policy depends on submission times. */
  policy?: PolicyRecord;
  /** Set if gradebook.csv was written. */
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
  /** The policy, in a sentence or two. */
  rules: string;
  /** A sentence for each part of the policy that was not applied. */
  notApplied: string[];
  /** Why a student may have been marked late by mistake. The run then exits with 3. */
  doubt?: string;
}

export interface Shard {
  /** Counted from 1. */
  index: number;
  count: number;
  classSize: number;
  /** Hashes of the inputs that must be the same in all shards of a run. */
  inputs: Record<string, string>;
  revealsHidden?: true;
  /** The original gradebook in base64, for `grade merge` to fill. */
  sheet?: string;
}

export interface HiddenChecks {
  checks: number;
  points: number;
}

export type Status = "graded" | "not-compiled" | "not-found" | "late" | "needs-review" | "grader-error";

export interface SubmissionResult {
  id: string;
  /** From the LMS, or from the `--attempts` file. */
  name?: string;
  email?: string;
  /** The name of the Moodle group whose work this is. */
  group?: string;
  /** Identifies the work in an LMS's download, so a group's members share it. Canvas and Moodle take feedback under this name. */
  upload?: string;
  /** The LMS marked it as late. This does not change the score. */
  markedLate?: true;
  /** Null if no module was found, or none could be chosen. */
  language: string | null;
  /** Null if the files could not be read. */
  hash: string | null;
  status: Status;
  /** Its status before a manual adjustment gave it a score. */
  settledFrom?: Status;
  score: number | null;
  maxScore: number;
  message?: string;
  /** The source around a compile error. */
  source?: Excerpt;
  /** The student's source, unless there is no score. */
  files?: OwnFile[];
  notes: string[];
  /** Things for the instructor to review, even though there is a score. */
  flags?: Flag[];
  checks: CheckResult[];
  adjustments: Adjustment[];
  /** Oldest first. Set only if their times are known. */
  attempts?: AttemptResult[];
}

export interface OwnFile {
  path: string;
  text: string;
  /** It was not graded. */
  unused?: true;
}

export interface Flag {
  kind: "other-file" | "passed-over" | "other-work" | "refused";
  text: string;
}

export interface Adjustment {
  /** The change in the score. */
  points: number;
  /** Set if it replaced the score from the checks. */
  score?: number;
  reason: string;
}

export interface AttemptResult {
  /** ISO 8601, with the offset of the course's zone. */
  submittedAt: string;
  /** The score after any late penalty. Null if the attempt was not graded or has no score. */
  score: number | null;
  counted: boolean;
  /** Why it did or did not count. */
  reason: string;
}

/** A message to the instructor about the whole run. */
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
  /**
   * Set if no hint or earlier failure explains it. It is equal for everyone who fails this check in the same way,
   * in any language.
   */
  symptom?: string;
  evidence?: Evidence;
}

export interface Hint {
  /** The mistake's name. The instructor's report counts how many students made it. */
  misconception: string;
  /** Tells the student what they probably did. */
  hint: string;
}

/** What a report shows under a failed check's message. */
export interface Evidence {
  /** Statements in the student's language that reproduce the failing call. Never truncated. */
  call?: string;
  /** Where to paste `call`, if not at the start of main: at the end of a file, or in a new main. */
  paste?: { file: string; place: "end" | "new-main" };
  /** A method that the check needs, and that is unchanged from the starter. */
  unwritten?: string;
  figures?: Figure[];
  location?: SourceLocation;
  printed?: string;
  source?: Excerpt;
  /** The method that was called, and the student's helpers that it can reach. */
  functions?: FunctionPlace[];
}

export interface FunctionPlace {
  name: string;
  file: string;
  line: number;
}

/** Lines of the student's source: those around the failing line, or else the method that was called. */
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
  /** The character to point at, counted from 0. It may be just past the end. */
  mark?: { line: number; column: number };
}

export interface SourceLocation {
  file: string;
  line: number;
  text: string;
}
