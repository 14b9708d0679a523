import { closest, distance } from "fastest-levenshtein";
import { quote } from "../common/words";
import type { Adjustment } from "../results/results";
import { finderAmong } from "./find-student";
import type { Student } from "./roster";
import { readTable, type Row } from "./table";

type AdjustmentRow = Row<"student" | "points" | "score" | "reason">;

/**
 * Reads `--adjustments FILE`, by student id. A row that matches nobody stops the run, so that it is not silently
 * lost.
 */
export function readAdjustments(file: string, students: readonly Student[]): Map<string, Adjustment[]> {
  const byStudent = new Map<string, Adjustment[]>();
  const find = finderAmong(students);
  for (const row of readTable(file, ["student", ["points", "score"], "reason"])) {
    const { cells, fault } = row;
    // The file may list the whole class, with adjustments for only some.
    if (cells.points === "" && cells.score === "" && cells.reason === "") continue;
    if (cells.reason === "") throw fault("this row has no reason. The student will read it.");
    if (cells.student === "") throw fault("this row has no student.");
    const found = find(cells.student, fault);
    if (found.length === 0) throw fault(noSuchStudent(cells.student.normalize(), students));

    for (const { id } of found) {
      const all = [...(byStudent.get(id) ?? []), ...adjustmentsIn(row)];
      if (all.filter(({ score }) => score !== undefined).length > 1)
        throw fault(`an earlier row sets the score of ${quote(id)} too. Keep one of them.`);
      byStudent.set(id, all);
    }
  }
  return byStudent;
}

function adjustmentsIn({ cells: { points, score, reason }, fault }: AdjustmentRow): Adjustment[] {
  const adjustments: Adjustment[] = [];
  if (score !== "") {
    const value = numberIn(score, "score", fault);
    if (value < 0 || score.includes("+"))
      throw fault(
        `a score of ${quote(score)} looks like a change. To add or take points, use the column points.`,
      );
    adjustments.push({ points: 0, score: value, reason });
  }
  if (points !== "" || score === "") adjustments.push({ points: numberIn(points, "points", fault), reason });
  return adjustments;
}

function noSuchStudent(given: string, students: readonly Student[]): string {
  const nearest = closest(
    given,
    students.map(({ id }) => id),
  );
  // A similar number belongs to a classmate, so only names get a suggestion.
  const advice =
    !/\d/.test(given) && distance(given, nearest) <= 2
      ? `Did you mean ${quote(nearest)}?`
      : "Only a student with a submission can get an adjustment. Use an id from scores.csv, or remove the row.";
  return `there is no student ${quote(given)} in this class. ${advice}`;
}

function numberIn(text: string, column: string, fault: AdjustmentRow["fault"]): number {
  // Spreadsheets write a minus as a dash or as brackets, and may add a prefix so that it is not read as a formula.
  const plain = text
    .normalize("NFKC")
    .replace(/^['=]|\s/g, "")
    .replace(/^[−–—]/, "-")
    .replace(/^\((.*)\)$/, "-$1");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain))
    throw fault(
      `in ${quote(text)}, the comma could mark decimals or thousands. Use a point, or leave it out.`,
    );
  if (!/^[+-]?(\d{1,9}([.,]\d*)?|[.,]\d+)$/.test(plain))
    throw fault(`the ${column} must be a number, such as 2 or 1.5, not ${quote(text)}.`);
  return Number(plain.replace(",", ".")) || 0;
}
