import { type Cell, writeCsv } from "../../common/csv";
import type { Gradebook } from "./gradebook";

/** The new texts of a row's cells, by column. */
export type RowEdits = ReadonlyMap<number, string>;

/** The sheet to upload. Everything else that it keeps from the export is unchanged. */
export function uploadOf({ csv, kept }: Gradebook, edits: ReadonlyMap<Cell[], RowEdits>): Uint8Array {
  const edited = (row: Cell[], [index, text]: [number, string]): Cell[] => {
    const isQuoted = row.at(index)?.raw.trimStart().startsWith('"') || text.includes(csv.delimiter);
    return padded(row, index + 1).with(index, { text, raw: isQuoted ? `"${text}"` : text });
  };
  const filled = (row: Cell[]): Cell[] => [...(edits.get(row) ?? [])].reduce(edited, row);
  if (!kept)
    return writeCsv({ ...csv, lines: csv.lines.map((line) => ({ ...line, cells: filled(line.cells) })) });

  const [header] = csv.lines;
  const lines = csv.lines
    .filter((line) => line === header || kept.rows.includes(line.cells) || edits.has(line.cells))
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
