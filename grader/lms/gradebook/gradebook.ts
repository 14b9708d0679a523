import type { Cell, Csv } from "../../common/csv";
import type { Decimal } from "./decimal";

/** An LMS's export, with the column that is to be filled. */
export interface Gradebook {
  lms: "canvas" | "moodle";
  /** The header as it stands. Given back as `column`, it chooses the same one. */
  column: string;
  /** The file as read. */
  bytes: Uint8Array;
  csv: Csv;
  /** Of the column, counted from 0. */
  index: number;
  /** The headers of the columns that identify a student. The first holds the LMS's own number. */
  identities: string[];
  entries: Entry[];
  /** Rows below the header that hold something, but cannot be taken for a student's. */
  strays: Cell[][];
  decimalMark: string;
  /** Where the upload is not the whole sheet: its columns, and its rows besides the header and those that are filled. */
  kept?: { columns: number[]; rows: Cell[][] };
  /** The columns that could name each student's group. */
  groupColumns?: number[];
}

export const LMS_NAMES = { canvas: "Canvas", moodle: "Moodle" };

/** A student's row. */
export interface Entry {
  cells: Cell[];
  name: string;
  /** One for each of the gradebook's `identities`. */
  ids: string[];
  /** What the cell to be filled holds. */
  grade: string;
  maximum?: Decimal;
  locked?: boolean;
  /** Canvas's Test Student, whom nobody misses. */
  isStandIn?: boolean;
}

/** What differs between one LMS's export and another's. */
export interface Format {
  lms: Gradebook["lms"];
  /** Whether the first of these rows is the header. */
  isHeader(rows: Cell[][]): boolean;
  read(header: string[], rows: Cell[][], wish: Wish): Reading;
}

export type Reading = Pick<
  Gradebook,
  "index" | "identities" | "entries" | "strays" | "kept" | "groupColumns"
> & {
  /** Cells that show how the sheet writes numbers, the most telling first. */
  numbers: string[];
};

/** Which column is wanted. */
export interface Wish {
  column?: string;
  assignment: { name: string; title: string };
}
