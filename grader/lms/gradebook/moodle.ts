// Moodle's grading worksheet: one assignment, with its maximum in every row, in the site's language.
import { type Cell, textAt, InvalidCsv } from "../../common/csv";
import { quote } from "../../common/words";
import { isAlike } from "./column";
import { readMaximum } from "./decimal";
import type { Format, Reading, ColumnRequest } from "./gradebook";
import { findGradeColumn, isNo } from "./moodle-columns";

export const moodle: Format = { lms: "moodle", isHeader, read };

/** "Participant 7", "Teilnehmer/in7". */
const PARTICIPANT = /^\D*[^\d\s.,+-]\s*(\d+)$/;
/** Identifier, status, maximum and whether the grade can be changed are never empty. */
const MIN_CELLS = 4;

function isHeader([row, below]: Cell[][]): boolean {
  const has = (name: string): boolean => row.some((cell) => isAlike(cell.text, name));
  if (has("Identifier") && has("Grade")) return true;
  const isFull = (cells: Cell[] = []): boolean => cells.filter((cell) => cell.text).length >= MIN_CELLS;
  return (
    isFull(row) && !/\d/.test(row[0].text) && isFull(below) && participantIn(below[0].text) !== undefined
  );
}

function participantIn(text: string): string | undefined {
  return PARTICIPANT.exec(text.normalize("NFKC"))?.[1];
}

function read(header: string[], rows: Cell[][], { column }: ColumnRequest): Reading {
  const id = Math.max(
    0,
    header.findIndex((text) => isAlike(text, "Identifier")),
  );
  const isStudent = (row: Cell[]): boolean => participantIn(textAt(row, id)) !== undefined;
  const students = rows.filter(isStudent);
  if (students.length === 0)
    throw new InvalidCsv(`has no student: no row's identifier is "Participant" and a number.`);

  const columns = header.map((_, index) => students.map((row) => textAt(row, index)));
  const { index, maximum, changeable } = findGradeColumn(header, columns, column);
  if (!columns[maximum].some(readMaximum)) {
    const given = quote(columns[maximum][0]);
    throw new InvalidCsv(`has ${given} as its ${quote(header[maximum])}, so no score can be scaled to it.`);
  }

  // Blind marking omits the name and all other identifying columns, so the status comes second.
  const hasNames = index > id + 2 && !isAlike(header[id + 1], "Status");
  const between = [...header.keys()].filter((at) => at > id + 1 && at < index);
  const group = header.findIndex((text) => isAlike(text, "Group"));
  const others = between.filter((at) => at !== group && identifies(columns[at]));
  return {
    index,
    identities: [id, ...others].map((at) => header[at]),
    entries: students.map((cells) => ({
      cells,
      name: hasNames ? textAt(cells, id + 1) : "",
      ids: [participantIn(textAt(cells, id))!, ...others.map((at) => textAt(cells, at))],
      grade: textAt(cells, index),
      maximum: readMaximum(textAt(cells, maximum)),
      locked: isNo(textAt(cells, changeable)),
    })),
    strays: rows.filter((row) => !isStudent(row)),
    numbers: [...columns[maximum], ...columns[index]],
    groupColumns: group >= 0 ? [group] : between,
    commentColumn: commentColumnOf(header, columns, changeable),
  };
}

/** In another language it is the last, after the two times of modification, which are never empty. */
function commentColumnOf(header: string[], columns: string[][], changeable: number): number | undefined {
  const named = header.findIndex((text) => isAlike(text, "Feedback comments"));
  if (named >= 0) return named;
  const last = header.length - 1;
  const isTranslated = !header.some((text) => isAlike(text, "Maximum Grade"));
  return isTranslated &&
    changeable >= 0 &&
    last >= changeable + 3 &&
    columns[last - 1].every((text) => /\d|^-$/.test(text))
    ? last
    : undefined;
}

/**
 * Whether a column holds ids. An email address, ID number or user name is one word and, unlike a group's name,
 * rarely repeats.
 */
function identifies(texts: readonly string[]): boolean {
  const given = texts.filter(Boolean);
  return !given.some((text) => /\s/.test(text)) && new Set(given).size > given.length / 2;
}
