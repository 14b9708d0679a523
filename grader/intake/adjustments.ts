import { closest, distance } from "fastest-levenshtein";
import { plainId } from "../common/student-ids";
import { listOf, quote } from "../common/words";
import type { Adjustment } from "../results/results";
import type { Student } from "./roster";
import { readTable, type Row } from "./table";

/** From the surest way to name a student to the least sure. */
const WAYS: ((student: Student, given: string) => boolean)[] = [
  ({ id }, given) => id === given,
  ({ id }, given) => plainId(id) === plainId(given).replace(/^participant (?=\d+$)/, ""),
  ({ name, email }, given) =>
    [name, email].some((each) => each !== undefined && plainId(each) === plainId(given)),
];

/** `--adjustments FILE`: people's marks, by the student's id. One that reaches nobody stops the run, or it would be lost. */
export function readAdjustments(file: string, students: readonly Student[]): Map<string, Adjustment[]> {
  const marks = new Map<string, Adjustment[]>();
  for (const { cells, fault } of readTable(file, ["student", "points", "reason"])) {
    const { student, points, reason } = cells;
    // A list of the whole class, with marks for some.
    if (points === "" && reason === "") continue;
    if (reason === "") throw fault("this row has no reason. The student will read it.");
    const { id } = studentNamed(student.normalize(), students, fault);
    marks.set(id, [...(marks.get(id) ?? []), { points: pointsIn(points, fault), reason }]);
  }
  return marks;
}

function studentNamed(given: string, students: readonly Student[], fault: Row<string>["fault"]): Student {
  if (given === "") throw fault("this row has no student.");
  for (const way of WAYS) {
    const found = students.filter((student) => way(student, given));
    if (found.length === 1) return found[0];
    if (found.length > 1)
      throw fault(`${quote(given)} could be any of ${listOf(found.map(({ id }) => id))}. Use one of those.`);
  }
  const nearest = closest(
    given,
    students.map(({ id }) => id),
  );
  // A number that is nearly the same is a classmate's.
  const advice =
    !/\d/.test(given) && distance(given, nearest) <= 2
      ? `Did you mean ${quote(nearest)}?`
      : "Only somebody with a submission can get marks. Use an id from scores.csv, or remove the row.";
  throw fault(`there is no student ${quote(given)} in this class. ${advice}`);
}

function pointsIn(text: string, fault: Row<string>["fault"]): number {
  // As a spreadsheet may write a minus: a dash, brackets, or with a mark that keeps it from being a formula.
  const plain = text
    .replace(/^['=]|\s/g, "")
    .replace(/^[−–—]/, "-")
    .replace(/^\((.*)\)$/, "-$1");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain))
    throw fault(
      `in ${quote(text)}, the comma could mark decimals or thousands. Use a point, or leave it out.`,
    );
  if (!/^[+-]?(\d{1,9}([.,]\d*)?|[.,]\d+)$/.test(plain))
    throw fault(`the points must be a number, such as 2 or -1.5, not ${quote(text)}.`);
  return Number(plain.replace(",", ".")) || 0;
}
