import { readFileSync, statSync } from "node:fs";
import { messageOf, WrongCall } from "../common/faults";
import type { Lms } from "../results/results";
import { canvas } from "./canvas";
import { markIn } from "./decimal";
import { type Entry, type Format, type Gradebook, LMS_NAMES, type Wish } from "./gradebook";
import { moodle } from "./moodle";
import { DELIMITERS, readSheet, readTop, UnfitSheet } from "./sheet";

export type { Gradebook };

const MOST_MEGABYTES = 16;
/** How .xlsx, .ods and .numbers begin, and .xls. */
const WORKBOOKS = ["504b0304", "d0cf11e0"];

/** Whatever would stop the sheet from being filled is refused here, before anybody is graded. */
export function openGradebook(file: string, wish: Wish, classFrom?: Lms): Gradebook {
  const gradebook = gradebookIn(
    about(file, () => readBytes(file)),
    file,
    wish,
  );
  if ((classFrom === "canvas" || classFrom === "moodle") && classFrom !== gradebook.lms)
    throw new WrongCall(
      `The class is from ${LMS_NAMES[classFrom]} and ${file} is from ${LMS_NAMES[gradebook.lms]}, which number their students differently.`,
    );
  return gradebook;
}

export function gradebookIn(bytes: Uint8Array, name: string, wish: Wish): Gradebook {
  return about(name, () => {
    const { format, delimiter, headerAt } = recognise(bytes);
    const sheet = readSheet(bytes, delimiter);
    const header = sheet.rows[headerAt].map((cell) => cell.text);
    const { numbers, entries, strays, ...reading } = format.read(
      header,
      sheet.rows.slice(headerAt + 1),
      wish,
    );
    const isShifted = shiftTest(entries, header.length);
    return {
      ...reading,
      lms: format.lms,
      column: header[reading.index],
      bytes,
      sheet,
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

function readBytes(file: string): Buffer {
  const stats = attempt(() => statSync(file, { throwIfNoEntry: false }));
  if (!stats) throw new UnfitSheet("does not exist.");
  if (!stats.isFile()) throw new UnfitSheet("is not a file.");
  if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new UnfitSheet(`is larger than ${MOST_MEGABYTES} MB.`);
  const bytes = attempt(() => readFileSync(file));
  if (WORKBOOKS.includes(bytes.toString("hex", 0, 4)))
    throw new UnfitSheet(
      "is a workbook, such as an .xlsx, or a zip. Give the CSV file that Canvas or Moodle exported.",
    );
  return bytes;
}

function attempt<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new UnfitSheet(`cannot be read: ${messageOf(error)}`);
  }
}

/** The delimiter is the one that makes a header appear. */
function recognise(bytes: Uint8Array): { format: Format; delimiter: string; headerAt: number } {
  for (const delimiter of DELIMITERS) {
    const top = readTop(bytes, delimiter);
    for (const format of [canvas, moodle]) {
      const headerAt = format.findHeader(top);
      if (headerAt >= 0) return { format, delimiter, headerAt };
    }
  }
  throw new UnfitSheet(
    `is neither Canvas's export (Grades, Export), whose columns begin with "Student" and "ID", ` +
      `nor Moodle's (the assignment's "Download grading worksheet"), whose rows begin with "Participant".`,
  );
}

/** An unquoted delimiter moves cells from under their headers. Empty cells that end most rows move nothing. */
function shiftTest(entries: readonly Entry[], width: number): (entry: Entry) => boolean {
  const widths = entries.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = Math.max(width, widths[(widths.length - 1) >> 1] ?? 0);
  return ({ cells }) => cells.length > usual || cells.slice(width).some((cell) => cell.text);
}
