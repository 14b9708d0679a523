// Reads and writes CSV files, tolerating the ways in which people type them and spreadsheets save them.

import { readFileSync, statSync } from "node:fs";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { decodeSheet, type Encoding, encodeSheet } from "./sheet-encoding";
import { splitLines } from "./words";

/** A parsed file, with enough detail to write the same bytes back. */
export interface Csv {
  encoding: Encoding;
  delimiter: string;
  /** The text above the header, such as a title. */
  above: string;
  /** The header and every line below it, including empty ones. */
  lines: Line[];
}

export interface Line {
  cells: Cell[];
  ending: string;
  /** The line number at which this record starts, from 1. */
  number: number;
}

export interface Cell {
  /** Without its quotes and the spaces around it. */
  text: string;
  /** The exact text in the file. */
  raw: string;
}

/** A CSV file that cannot be used. The message is written to follow the file's name. */
export class InvalidCsv extends Error {}

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_MEGABYTES = 20;
const MAX_ROWS = 200_000;
const MAX_CELLS = 2_000_000;
const HEADER_SEARCH = { lines: 40, characters: 200_000, rowsBelow: 4 };
/** The magic numbers of zip-based workbooks (.xlsx, .ods, .numbers) and of .xls. */
const WORKBOOKS = ["504b0304", "d0cf11e0"];

export function readCsvFile(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new InvalidCsv("is not a file.");
    if (stats.size > MAX_MEGABYTES * 2 ** 20)
      throw new InvalidCsv(`is larger than ${MAX_MEGABYTES} MB, the limit.`);
    const bytes = readFileSync(file);
    if (WORKBOOKS.includes(bytes.toString("hex", 0, 4)))
      throw new InvalidCsv("is a workbook, such as an .xlsx, or a zip. Give it as a CSV file.");
    return bytes;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new InvalidCsv(code === "ENOENT" ? "does not exist." : `cannot be read (${code}).`);
  }
}

/**
 * Finds the header by trying each delimiter on each of the first lines. `isHeader` gets a row and a few rows below
 * it.
 */
export function parseCsv(bytes: Uint8Array, isHeader: (rows: Cell[][]) => boolean): Csv | undefined {
  const { text, encoding } = decodeSheet(bytes);
  const top = text.slice(0, HEADER_SEARCH.characters);
  // A title may contain a stray quote, so parsing restarts at each line.
  const starts = [...top.matchAll(/(?<=^|[\r\n])[^\r\n]/g)].slice(0, HEADER_SEARCH.lines);
  const probe = { to: HEADER_SEARCH.rowsBelow + 1, skip_records_with_error: true };
  for (const { index } of starts) {
    const above = text.slice(0, index);
    const delimiter = DELIMITERS.find((each) => {
      const lines = linesOf(top.slice(index), each, 1, probe);
      return lines.length > 0 && !isEmpty(lines[0]) && isHeader(rowsOf(lines));
    });
    if (!delimiter) continue;
    return {
      encoding,
      delimiter,
      above,
      lines: linesOf(text.slice(index), delimiter, splitLines(above).length),
    };
  }
  return undefined;
}

export function writeCsv({ encoding, delimiter, above, lines }: Csv): Uint8Array {
  const texts = lines.map(({ cells, ending }) => cells.map(({ raw }) => raw).join(delimiter) + ending);
  return encodeSheet(above + texts.join(""), encoding);
}

/** The cells of each line that is not empty. */
export function rowsOf(lines: readonly Line[]): Cell[][] {
  return lines.filter((line) => !isEmpty(line)).map(({ cells }) => cells);
}

export function isEmpty({ cells }: Line): boolean {
  return cells.every(({ text }) => text === "");
}

export function textAt(row: readonly Cell[] | undefined, index: number): string {
  return row?.[index]?.text ?? "";
}

function linesOf(text: string, delimiter: string, firstNumber: number, options: Options = {}): Line[] {
  const source = Buffer.from(text);
  const lines: Line[] = [];
  let number = firstNumber;
  let start = 0;
  let width = 0;
  try {
    parse(source, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      ...options,
      on_record: (fields, { bytes: end, records }) => {
        width = Math.max(width, fields.length);
        if (records > MAX_ROWS) throw new InvalidCsv(`has more than ${MAX_ROWS} rows.`);
        if (width * records > MAX_CELLS) throw new InvalidCsv(`has more than ${MAX_CELLS} cells.`);
        const record = source.toString("utf8", start, end);
        const body = record.replace(/\r\n$|[\r\n]$/, "");
        lines.push({ cells: cellsOf(fields, body, delimiter), ending: record.slice(body.length), number });
        number += splitLines(body).length;
        start = end;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InvalidCsv(`has a quotation mark on line ${number} that is never closed.`);
  }
  return lines;
}

/**
 * Recovers each field's raw text by counting delimiters. The parser can report positions, but is then many times
 * slower.
 */
function cellsOf(fields: readonly string[], record: string, delimiter: string): Cell[] {
  const parts = record.split(delimiter);
  return fields.map((field) => ({
    text: field.trim(),
    raw: parts.splice(0, field.split(delimiter).length).join(delimiter),
  }));
}
