import { closest, distance } from "fastest-levenshtein";
import { groupBy } from "../common/group";
import { plainId } from "../common/student-ids";
import { listOf, quote } from "../common/words";
import type { Adjustment } from "../results/results";
import type { Student } from "./roster";
import { readTable, type Row } from "./table";

/** `--adjustments FILE`: people's marks, by the student's id. One that reaches nobody stops the run, or it would be lost. */
export function readAdjustments(file: string, students: readonly Student[]): Map<string, Adjustment[]> {
  const marks = new Map<string, Adjustment[]>();
  const whoIs = finderAmong(students);
  for (const { cells, fault } of readTable(file, ["student", "points", "reason"])) {
    const { student, points, reason } = cells;
    // A list of the whole class, with marks for some.
    if (points === "" && reason === "") continue;
    if (reason === "") throw fault("this row has no reason. The student will read it.");
    const given = student.normalize();
    const { id } = theOne(given, whoIs(given), students, fault);
    marks.set(id, [...(marks.get(id) ?? []), { points: pointsIn(points, fault), reason }]);
  }
  return marks;
}

/** Gives those who fit by the surest way of naming a student that fits anybody. */
function finderAmong(students: readonly Student[]): (given: string) => Student[] {
  const exactly = groupBy(students, ({ id }) => id);
  const [byId, byName, byEmail] = (["id", "name", "email"] as const).map((field) =>
    groupBy(students, (student) => student[field] && plainId(student[field])),
  );
  return (given) => {
    const plain = plainId(given);
    return (
      exactly.get(given) ??
      byId.get(plain.replace(/^participant (?=\d+$)/, "")) ?? [
        ...new Set([byName, byEmail].flatMap((index) => index.get(plain) ?? [])),
      ]
    );
  };
}

function theOne(
  given: string,
  found: Student[],
  students: readonly Student[],
  fault: Row<string>["fault"],
): Student {
  if (given === "") throw fault("this row has no student.");
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw fault(`${quote(given)} could be any of ${listOf(found.map(({ id }) => id))}. Use one of those.`);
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
