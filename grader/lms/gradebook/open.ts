import { parseCsv, readCsvFile, rowsOf, UnfitSheet } from "../../common/csv";
import { WrongCall } from "../../common/faults";
import type { Lms } from "../../results/results";
import { canvas } from "./canvas";
import { markIn } from "./decimal";
import { type Entry, Gradebook, LMS_NAMES, type Wish } from "./gradebook";
import { moodle } from "./moodle";

export type { Gradebook };

const FORMATS = [canvas, moodle];
const NEITHER =
  `is neither Canvas's export (Grades, Export), whose columns begin with "Student" and "ID", ` +
  `nor Moodle's (the assignment's "Download grading worksheet"), whose rows begin with "Participant".`;

/** Whatever would stop the sheet from being filled is refused here, before anybody is graded. */
export function openGradebook(file: string, wish: Wish, classFrom?: Lms): Gradebook {
  const bytes = about(file, () => readCsvFile(file));
  const gradebook = gradebookIn(bytes, file, wish);
  refuseOtherLms(gradebook, classFrom);
  return gradebook;
}

export function refuseOtherLms({ lms }: Gradebook, classFrom: Lms | undefined): void {
  if ((classFrom === "canvas" || classFrom === "moodle") && classFrom !== lms)
    throw new WrongCall(
      `The class is from ${LMS_NAMES[classFrom]} and the gradebook is from ${LMS_NAMES[lms]}, which number their students differently.`,
    );
}

export function gradebookIn(bytes: Uint8Array, name: string, wish: Wish): Gradebook {
  return about(name, () => {
    const csv = parseCsv(bytes, (top) => FORMATS.some((each) => each.isHeader(top)));
    if (!csv) throw new UnfitSheet(NEITHER);
    const rows = rowsOf(csv.lines);
    const format = FORMATS.find((each) => each.isHeader(rows))!;
    const header = rows[0].map((cell) => cell.text);
    const { numbers, entries, strays, ...reading } = format.read(header, rows.slice(1), wish);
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

function about<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof UnfitSheet ? new WrongCall(`The gradebook ${name} ${error.message}`) : error;
  }
}

/** An unquoted delimiter moves cells from under their headers. Empty cells that end most rows move nothing. */
function shiftTest(entries: readonly Entry[], width: number): (entry: Entry) => boolean {
  const widths = entries.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = Math.max(width, widths[(widths.length - 1) >> 1] ?? 0);
  return ({ cells }) => cells.length > usual || cells.slice(width).some((cell) => cell.text);
}
