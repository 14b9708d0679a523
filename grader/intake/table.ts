// A CSV file that a person typed or a spreadsheet saved.

import { readFileSync, statSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "../common/decode";
import { WrongCall } from "../common/faults";
import { listOf } from "../common/words";

export interface Row<Column extends string> {
  /** Trimmed. Empty for an optional column that the file lacks. */
  cells: Record<Column, string>;
  fault: (problem: string) => WrongCall;
}

interface Line {
  record: string[];
  info: { lines: number };
}

const SEPARATORS = [",", ";", "\t", "|"];
const MOST_MB = 20;
const MOST_LINES_ABOVE_HEADER = 30;

/** The rows under the header that names these columns, in any order and letter case. Other columns are ignored. */
export function readTable<Column extends string>(
  file: string,
  required: readonly Column[],
  optional: readonly Column[] = [],
): Row<Column>[] {
  const text = textOf(file);
  const isHeader = (record: string[]): boolean =>
    required.every((column) => record.map(folded).includes(folded(column)));
  const top = text.split("\n", MOST_LINES_ABOVE_HEADER);
  // A title may hold a stray quote, so each line is tried by itself.
  for (const [above, line] of top.entries()) {
    const separator = SEPARATORS.find((each) => isHeader(line.split(each)));
    if (!separator) continue;
    const [header, ...lines] = linesOf(text.split("\n").slice(above).join("\n"), separator, file, above);
    const rows = lines.filter((each) => each.record.some(Boolean) && !isHeader(each.record));
    return rowsUnder(
      header,
      rows,
      [...required, ...optional],
      (number, problem) => new WrongCall(`${file}:${number + above}: ${problem}`),
    );
  }
  throw new WrongCall(`${file} needs a header row with the columns ${listOf(required)}.`);
}

function textOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new WrongCall(`There is no file "${file}".`);
  if (stats.size > MOST_MB * 2 ** 20) throw new WrongCall(`${file} is larger than ${MOST_MB} MB, the limit.`);
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw new WrongCall(`${file} is a workbook. Save it as CSV.`);
  try {
    return decodeText(readFileSync(file)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new WrongCall(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function linesOf(text: string, delimiter: string, file: string, above: number): Line[] {
  try {
    return parse(text, {
      delimiter,
      info: true,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
    }).map((line) => {
      const { record, info } = line as unknown as Line;
      return { record: record.map((cell) => cell.trim()), info };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new WrongCall(
      `${file}:${Number(error.records) + above + 1}: a quote opens a cell at or after this line, and is not closed.`,
    );
  }
}

function rowsUnder<Column extends string>(
  header: Line,
  lines: readonly Line[],
  columns: readonly Column[],
  faultAt: (line: number, problem: string) => WrongCall,
): Row<Column>[] {
  const names = header.record.map(folded);
  const repeated = columns.find(
    (column) => names.indexOf(folded(column)) !== names.lastIndexOf(folded(column)),
  );
  if (repeated) throw faultAt(header.info.lines, `two columns are called ${repeated}.`);

  return lines.map(({ record, info }) => {
    const fault = (problem: string): WrongCall => faultAt(info.lines, problem);
    if (record.slice(names.length).some(Boolean))
      throw fault(
        "this row has more cells than the header. Put a cell that holds the separator in double quotes.",
      );
    const cells = columns.map((column) => [column, record[names.indexOf(folded(column))] ?? ""] as const);
    if (cells.some(([, cell]) => cell.includes("\ufffd")))
      throw fault('this row has a letter that is not UTF-8. Save the file as "CSV UTF-8".');
    return { cells: Object.fromEntries(cells) as Record<Column, string>, fault };
  });
}

function folded(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
