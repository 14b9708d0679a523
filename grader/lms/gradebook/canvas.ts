// Canvas's gradebook has a column for each assignment, with its maximum in the row "Points Possible".
import { type Cell, textAt, InvalidCsv } from "../../common/csv";
import { quote } from "../../common/words";
import { askForColumn, type Candidate, isAlike, namedColumn, numberOf, titleOf } from "./column";
import { type Decimal, isAmbiguous, readDecimal, readMaximum } from "./decimal";
import type { Format, Reading, ColumnRequest } from "./gradebook";

export const canvas: Format = { lms: "canvas", isHeader, read };

const OTHER_IDENTITY = /\bSIS\b|integration|e-?mail/i;
/** In any language, a column of totals has words in brackets instead of points. */
const READ_ONLY = /^[(（]\D+[)）]$/;
const TOTAL = /(?:Current|Final|Override) (?:Score|Points|Grade) \(\d+\)$/i;

function isHeader([row, ...below]: Cell[][]): boolean {
  const header = row.map((cell) => cell.text);
  const id = idIndex(header);
  const named = header.findIndex((text) => isAlike(text, "ID"));
  if (named >= 0 && named !== id) return false;
  if (named === id && (id === 2 || /^student/i.test(header[0]))) return true;
  // The header may be translated, so rely on the rest of the layout.
  const hasAssignment = header.slice(id + 2).some(numberOf);
  const hasPoints = below.slice(0, 2).some((each) => isPointsRow(each, id));
  return hasAssignment && hasPoints && !OTHER_IDENTITY.test(header[id]);
}

function read(header: string[], rows: Cell[][], request: ColumnRequest): Reading {
  const id = idIndex(header);
  const points =
    rows.find((row) => isAlike(row[0].text, "Points Possible") && !textAt(row, id)) ??
    rows.slice(0, 2).find((row) => isPointsRow(row, id));
  const candidates = header
    .map((text, index) => ({ header: text, index }))
    .filter((column) => column.index > id && isAssignment(column.header, textAt(points, column.index)));
  const column = choose(candidates, request);
  const maximum = maximumOf(column, points);

  const identities = [...header.keys()].filter(
    (index) =>
      index === id || (index > id && index < candidates[0].index && OTHER_IDENTITY.test(header[index])),
  );
  const people = rows.filter((row) => row !== points && !isPostingRow(row, id));
  const isStudent = (row: Cell[]): boolean => /\p{Nd}/u.test(textAt(row, id));
  const entries = people.filter(isStudent).map((cells) => {
    const name = cells
      .slice(0, id)
      .map((cell) => cell.text)
      .join(", ");
    return {
      cells,
      name,
      ids: identities.map((index) => textAt(cells, index)),
      grade: textAt(cells, column.index),
      maximum,
      isTestStudent: isAlike(name, "Student, Test") || isAlike(name, "Test Student"),
    };
  });
  const marks = rows.flatMap((row) => row.slice(candidates[0].index).map((cell) => cell.text));
  return {
    index: column.index,
    identities: identities.map((index) => header[index]),
    entries,
    strays: people.filter((row) => !isStudent(row)),
    numbers: [textAt(points, column.index), ...marks],
    // Canvas imports every cell of an upload, even blank ones. Other cells are left out, so that grades entered since
    // the export survive.
    kept: {
      columns: [...studentColumns(header.slice(0, candidates[0].index), identities), column.index],
      rows: rows.filter((row) => row === points || isPostingRow(row, id)),
    },
  };
}

/** The columns that describe the student. Any after "Section" are custom columns, such as notes. */
function studentColumns(header: readonly string[], identities: readonly number[]): number[] {
  const section = header.findIndex((text) => isAlike(text, "Section"));
  return [...header.keys()].filter((index) => section < 0 || index <= section || identities.includes(index));
}

/** Canvas finds the ID by position: it follows the name, which may take two columns. */
function idIndex(header: readonly string[]): number {
  return isAlike(header[0], "LastName") ? 2 : 1;
}

function isPointsRow(row: Cell[], id: number): boolean {
  return (
    row[0].text !== "" &&
    !textAt(row, id) &&
    !textAt(row, id + 1) &&
    row.some(({ text }) => readDecimal(text))
  );
}

/** The row that says "Manual Posting" or "Muted", in any language, above some assignments. */
function isPostingRow(row: Cell[], id: number): boolean {
  return row.slice(0, id + 2).every((cell) => !cell.text);
}

/** A column added by hand has points, but no number yet. */
function isAssignment(header: string, points: string): boolean {
  if (header === "" || READ_ONLY.test(points) || /\(read only\)/i.test(header)) return false;
  return readDecimal(points) !== undefined || (numberOf(header) !== undefined && !TOTAL.test(header));
}

function choose(candidates: Candidate[], { column, assignment: { name, title } }: ColumnRequest): Candidate {
  if (candidates.length === 0)
    throw new InvalidCsv("has no assignment's column. Publish the assignment in Canvas, and export again.");
  if (column !== undefined) return namedColumn(candidates, column);
  const alike = candidates.filter(({ header }) =>
    [name, title].some((each) => isAlike(titleOf(header), each)),
  );
  if (alike.length === 1) return alike[0];
  throw alike.length === 0
    ? askForColumn(`has no column called ${quote(title)}.`, candidates)
    : askForColumn(`has several columns that could be ${quote(title)}.`, candidates);
}

function maximumOf({ header, index }: Candidate, points: Cell[] | undefined): Decimal {
  if (!points) throw new InvalidCsv(`has no "Points Possible" row to scale the scores to. Export it again.`);
  const text = textAt(points, index);
  const problem = `has ${text ? quote(text) : "nothing"} as the Points Possible of ${quote(header)}`;
  if (isAmbiguous(text))
    throw new InvalidCsv(`${problem}, which can be read in two ways. Give it two decimals.`);
  const maximum = readMaximum(text);
  if (!maximum) throw new InvalidCsv(`${problem}. Give the assignment points in Canvas, and export again.`);
  return maximum;
}
