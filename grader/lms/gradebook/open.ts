import { parseCsv, readCsvFile, rowsOf, InvalidCsv } from "../../common/csv";
import { UsageError } from "../../common/faults";
import type { Lms } from "../../results/results";
import { canvas } from "./canvas";
import { markIn } from "./decimal";
import { type Entry, type Gradebook, LMS_NAMES, type ColumnRequest } from "./gradebook";
import { moodle } from "./moodle";

export type { Gradebook };

const FORMATS = [canvas, moodle];
const NEITHER =
  `is neither Canvas's export (Grades, Export), whose columns begin with "Student" and "ID", ` +
  `nor Moodle's (the assignment's "Download grading worksheet"), whose rows begin with "Participant".`;

/** Reads and validates the sheet, so that any problem with it is found before grading starts. */
export function openGradebook(file: string, request: ColumnRequest, classFrom?: Lms): Gradebook {
  const bytes = withFileName(file, () => readCsvFile(file));
  const gradebook = gradebookIn(bytes, file, request);
  refuseOtherLms(gradebook, classFrom);
  return gradebook;
}

export function refuseOtherLms({ lms }: Gradebook, classFrom: Lms | undefined): void {
  if ((classFrom === "canvas" || classFrom === "moodle") && classFrom !== lms)
    throw new UsageError(
      `The class is from ${LMS_NAMES[classFrom]} and the gradebook is from ${LMS_NAMES[lms]}, which number their students differently.`,
    );
}

export function gradebookIn(bytes: Uint8Array, name: string, request: ColumnRequest): Gradebook {
  return withFileName(name, () => {
    const csv = parseCsv(bytes, (top) => FORMATS.some((each) => each.isHeader(top)));
    if (!csv) throw new InvalidCsv(NEITHER);
    const rows = rowsOf(csv.lines);
    const format = FORMATS.find((each) => each.isHeader(rows))!;
    const header = rows[0].map((cell) => cell.text);
    const { numbers, entries, strays, ...reading } = format.read(header, rows.slice(1), request);
    const isShifted = shiftTest(entries, header.length);
    return {
      ...reading,
      lms: format.lms,
      column: header[reading.index],
      bytes,
      csv,
      entries: entries.filter((entry) => !isShifted(entry)),
      strays: [...strays, ...entries.filter(isShifted).map((entry) => entry.cells)],
      decimalMark: markIn(numbers),
    };
  });
}

function withFileName<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InvalidCsv ? new UsageError(`The gradebook ${name} ${error.message}`) : error;
  }
}

/**
 * Detects rows whose cells were shifted by an unquoted delimiter. Trailing empty cells that most rows have are
 * harmless.
 */
function shiftTest(entries: readonly Entry[], width: number): (entry: Entry) => boolean {
  const widths = entries.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const median = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  const usual = Math.max(width, median);
  return ({ cells }) => cells.length > usual || cells.slice(width).some((cell) => cell.text);
}
