// A CSV file as cells that know where they lie, so that some can be replaced and all other bytes kept.
import { CsvError, type Options, parse } from "csv-parse/sync";
import { decodeText } from "../common/decode";

export interface Sheet {
  delimiter: string;
  /** Without the empty ones. */
  rows: Cell[][];
}

export interface Cell {
  /** Without its quotes and the spaces around it. */
  text: string;
  quoted: boolean;
  /** The offset of the delimiter or line end that follows it, in what `parsable` gives. */
  end: number;
}

export interface Edit {
  row: Cell[];
  /** Any but the first. */
  index: number;
  text: string;
}

export const DELIMITERS = [",", ";", "\t"];

/** Why a sheet cannot be filled. Its message follows the file's name. */
export class UnfitSheet extends Error {}

const MOST_ROWS = 50_000;
const MOST_CELLS = 2_000_000;
const TOP_ROWS = 40;

export function readSheet(bytes: Uint8Array, delimiter: string): Sheet {
  return { delimiter, rows: readRows(bytes, delimiter) };
}

/** Enough rows to find a header in. The delimiter may be the wrong one. */
export function readTop(bytes: Uint8Array, delimiter: string): Cell[][] {
  return readRows(bytes, delimiter, { to: TOP_ROWS, skip_records_with_error: true });
}

export function textAt(row: readonly Cell[] | undefined, index: number): string {
  return row?.[index]?.text ?? "";
}

/** The file with these cells replaced, each by a text that has no quote or line end. */
export function splice(bytes: Uint8Array, { delimiter }: Sheet, edits: readonly Edit[]): Uint8Array {
  const order = utf16Order(bytes);
  const source = parsable(bytes);
  const pieces: Uint8Array[] = [];
  let sourceAt = 0;
  let bytesAt = order ? 2 : 0;
  const offsetOf = (offset: number): number => {
    bytesAt += order ? 2 * source.toString("utf8", sourceAt, offset).length : offset - sourceAt;
    sourceAt = offset;
    return bytesAt;
  };

  let kept = 0;
  for (const { row, index, text } of [...edits].sort((a, b) => a.row[0].end - b.row[0].end)) {
    // A spreadsheet may leave out the empty cells at the end of a row.
    const last = Math.min(index, row.length - 1);
    const before = Math.min(index - 1, last);
    const field = row[index]?.quoted || text.includes(delimiter) ? `"${text}"` : text;
    const written = Buffer.from(delimiter.repeat(index - before) + field, order ? "utf16le" : "utf8");
    pieces.push(bytes.subarray(kept, offsetOf(row[before].end)), order === "be" ? written.swap16() : written);
    kept = offsetOf(row[last].end);
  }
  return Buffer.concat([...pieces, bytes.subarray(kept)]);
}

function readRows(bytes: Uint8Array, delimiter: string, options: Options = {}): Cell[][] {
  const source = parsable(bytes);
  const rows: Cell[][] = [];
  let start = 0;
  let width = 0;
  try {
    parse(source, {
      delimiter,
      bom: true,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      ...options,
      on_record: (fields, { bytes: end, records }) => {
        width = Math.max(width, fields.length);
        if (records > MOST_ROWS) throw new UnfitSheet(`has more than ${MOST_ROWS} rows.`);
        if (width * records > MOST_CELLS) throw new UnfitSheet(`has more than ${MOST_CELLS} cells.`);
        const row = locate(fields, source.toString("latin1", start, end), start, delimiter);
        if (row.some((cell) => cell.text)) rows.push(row);
        start = end;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? new UnfitSheet("has a quotation mark that is never closed.") : error;
  }
  return rows;
}

/**
 * A field ends at the first delimiter that is not its own. `record` has a character for each byte.
 * The parser can give each field's offset too, but is then many times slower.
 */
function locate(fields: string[], record: string, offset: number, delimiter: string): Cell[] {
  const parts = record.replace(/\r\n$|[\r\n]$/, "").split(delimiter);
  let taken = 0;
  let end = offset - 1;
  return fields.map((field) => {
    const raw = parts.slice(taken, (taken += field.split(delimiter).length)).join(delimiter);
    end += 1 + raw.length;
    return { text: field.trim(), quoted: raw.trimStart().startsWith('"'), end };
  });
}

/** The parser's offsets count bytes, so UTF-16 goes to it as UTF-8, and anything else as it is. */
function parsable(bytes: Uint8Array): Buffer {
  return utf16Order(bytes) ? Buffer.from(decodeText(bytes)) : Buffer.from(bytes);
}

function utf16Order([first, second]: Uint8Array): "le" | "be" | undefined {
  return first === 0xff && second === 0xfe ? "le" : first === 0xfe && second === 0xff ? "be" : undefined;
}
