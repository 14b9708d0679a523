// Reads a CSV file with named columns that the instructor wrote.

import { type Cell, isEmpty, type Line, parseCsv, readCsvFile, textAt, InvalidCsv } from "../common/csv";
import { UsageError } from "../common/faults";
import { listOf } from "../common/words";

export interface Row<Column extends string> {
  /** Trimmed. Empty for a column that the file lacks. */
  cells: Record<Column, string>;
  fault: (problem: string) => UsageError;
}

/**
 * Reads the rows below the header that has these columns, in any order and case. Other columns are ignored. A
 * nested list in `required` means that any one of those columns is enough.
 */
export function readTable<Column extends string>(
  file: string,
  required: readonly (Column | Column[])[],
  optional: readonly Column[] = [],
): Row<Column>[] {
  const choices = required.map((each): Column[] => (Array.isArray(each) ? each : [each]));
  const isHeader = (row: Cell[]): boolean => {
    const names = row.map(({ text }) => folded(text));
    return choices.every((columns) => columns.some((column) => names.includes(folded(column))));
  };
  try {
    const csv = parseCsv(readCsvFile(file), ([row]) => isHeader(row));
    if (!csv) {
      const columns = choices.map((each) => each.join(" or "));
      throw new InvalidCsv(`needs a header row with the columns ${listOf(columns)}.`);
    }
    const [header, ...below] = csv.lines;
    const lines = below.filter((line) => !isEmpty(line) && !isHeader(line.cells));
    return rowsUnder(header, lines, [...choices.flat(), ...optional], file);
  } catch (error) {
    throw error instanceof InvalidCsv ? new UsageError(`${file} ${error.message}`) : error;
  }
}

function rowsUnder<Column extends string>(
  header: Line,
  lines: readonly Line[],
  columns: readonly Column[],
  file: string,
): Row<Column>[] {
  const faultAt = ({ number }: Line, problem: string): UsageError =>
    new UsageError(`${file}:${number}: ${problem}`);
  const names = header.cells.map(({ text }) => folded(text));
  const repeated = columns.find(
    (column) => names.indexOf(folded(column)) !== names.lastIndexOf(folded(column)),
  );
  if (repeated) throw faultAt(header, `two columns are called ${repeated}.`);

  return lines.map((line) => {
    const fault = (problem: string): UsageError => faultAt(line, problem);
    if (line.cells.slice(names.length).some(({ text }) => text))
      throw fault(
        "this row has more cells than the header. Put a cell that holds the separator in double quotes.",
      );
    const cells = columns.map((column) => {
      const text = textAt(line.cells, names.indexOf(folded(column)));
      return [column, text.replace(/\r\n?/g, "\n")] as const;
    });
    if (cells.some(([, cell]) => cell.includes("\ufffd")))
      throw fault('this row has a damaged letter. Type it again, and save the file as "CSV UTF-8".');
    return { cells: Object.fromEntries(cells) as Record<Column, string>, fault };
  });
}

function folded(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
