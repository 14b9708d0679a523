import type { Cell, Csv } from "../../common/csv";
import type { Decimal } from "./decimal";

/** An LMS's export, with the column that is to be filled. */
export interface Gradebook {
  lms: "canvas" | "moodle";
  /** The column's exact header. Passing it as `column` selects the same column again. */
  column: string;
  /** The file as read. */
  bytes: Uint8Array;
  csv: Csv;
  /** The column's index, from 0. */
  index: number;
  /** The headers of the columns that identify a student. The first holds the LMS's own number. */
  identities: string[];
  entries: Entry[];
  /** Rows below the header that are not empty, but cannot be read as a student's. */
  strays: Cell[][];
  decimalMark: string;
  /**
   * Set if the upload is only part of the sheet: the columns to keep, and the rows to keep besides the header and
   * the filled ones.
   */
  kept?: { columns: number[]; rows: Cell[][] };
  /** The columns that could name each student's group. */
  groupColumns?: number[];
  /** The column of Moodle's feedback comments, if the sheet has one. */
  commentColumn?: number;
}

export const LMS_NAMES = { canvas: "Canvas", moodle: "Moodle" };

/** A student's row. */
export interface Entry {
  cells: Cell[];
  name: string;
  /** One for each of the gradebook's `identities`. */
  ids: string[];
  /** The current contents of the cell to fill. */
  grade: string;
  maximum?: Decimal;
  locked?: boolean;
  /** Canvas's Test Student, who is not reported as missing from the class. */
  isTestStudent?: boolean;
}

/** What differs between one LMS's export and another's. */
export interface Format {
  lms: Gradebook["lms"];
  /** Whether the first of these rows is the header. */
  isHeader(rows: Cell[][]): boolean;
  read(header: string[], rows: Cell[][], request: ColumnRequest): Reading;
}

export type Reading = Pick<
  Gradebook,
  "index" | "identities" | "entries" | "strays" | "kept" | "groupColumns" | "commentColumn"
> & {
  /** Cells that show how the sheet formats numbers, the most reliable first. */
  numbers: string[];
};

/** Identifies the column to fill. */
export interface ColumnRequest {
  column?: string;
  assignment: { name: string; title: string };
}
