import { type Cell, writeCsv } from "../../common/csv";
import type { Gradebook } from "./gradebook";

/**
 * The sheet to upload, given the grade for each filled row. Everything else that it keeps from the export is
 * unchanged.
 */
export function uploadOf({ csv, index, kept }: Gradebook, grades: ReadonlyMap<Cell[], string>): Uint8Array {
  const filled = (row: Cell[]): Cell[] => {
    const grade = grades.get(row);
    if (grade === undefined) return row;
    const isQuoted = row.at(index)?.raw.trimStart().startsWith('"') || grade.includes(csv.delimiter);
    return padded(row, index + 1).with(index, { text: grade, raw: isQuoted ? `"${grade}"` : grade });
  };
  if (!kept)
    return writeCsv({ ...csv, lines: csv.lines.map((line) => ({ ...line, cells: filled(line.cells) })) });

  const [header] = csv.lines;
  const lines = csv.lines
    .filter((line) => line === header || kept.rows.includes(line.cells) || grades.has(line.cells))
    .map((line) => {
      const cells = padded(filled(line.cells), header.cells.length);
      return { ...line, cells: kept.columns.map((column) => cells[column]) };
    });
  return writeCsv({ ...csv, above: "", lines });
}

/** A spreadsheet may leave out the empty cells at the end of a row. */
function padded(row: Cell[], width: number): Cell[] {
  return Array.from({ length: Math.max(width, row.length) }, (_, at) => row[at] ?? { text: "", raw: "" });
}
