import { type Cell, textAt } from "../../common/csv";
import { count, quote } from "../../common/words";
import { labelOf } from "../../reports/label";
import type { Notice, Results, SubmissionResult } from "../../results/results";
import { readDecimal, scale, writeDecimal } from "./decimal";
import type { Entry, Gradebook } from "./gradebook";
import { withMembers } from "./groups";
import { isDamaged, type Match, matchClass, type Matching } from "./match";
import { noticesOf, type Remark } from "./remarks";
import { type RowEdits, uploadOf } from "./upload";
import { commentFor } from "./comment";

export interface FilledGradebook {
  bytes: Uint8Array;
  /** The number of cells filled. */
  cells: number;
  summary: string;
  notices: Notice[];
}

/** The update to one row. Without a text, its cell is unchanged. */
interface RowUpdate {
  text?: string;
  remarks: Remark[];
}

/** The sheet to upload, with the class's scores in its column. */
export function fillGradebook(
  gradebook: Gradebook,
  { submissions: graded, source }: Pick<Results, "submissions" | "source">,
): FilledGradebook {
  // Shards may have been graded without the sheet, in which case they have a row for each group.
  const submissions = source === "moodle" ? withMembers(graded, gradebook) : graded;
  const grades = new Map<Cell[], RowEdits>();
  const matching = matchClass(gradebook, submissions, source);
  if (typeof matching === "string")
    return {
      bytes: uploadOf(gradebook, grades),
      cells: 0,
      summary: summarise(gradebook, 0),
      notices: [{ text: `No grade was put in the gradebook. ${matching}` }],
    };

  const remarks = leftOver(gradebook, submissions, matching);
  for (const match of matching.matches) {
    const { text, remarks: more } = updateFor(gradebook, match);
    if (text !== undefined)
      for (const { cells } of match.entries) grades.set(cells, editsOf(cells, text, match, gradebook));
    remarks.push(...more);
  }
  return {
    bytes: uploadOf(gradebook, grades),
    cells: grades.size,
    summary: summarise(gradebook, grades.size, matching.identity),
    notices: noticesOf(remarks),
  };
}

function editsOf(
  row: Cell[],
  grade: string,
  { submissions }: Match,
  { index, commentColumn }: Gradebook,
): RowEdits {
  const edits = new Map([[index, grade]]);
  const comment = commentColumn !== undefined && commentFor(submissions[0], textAt(row, commentColumn));
  return comment ? edits.set(commentColumn, comment) : edits;
}

function updateFor({ lms, decimalMark }: Gradebook, { entries, submissions }: Match): RowUpdate {
  const [entry] = entries;
  const [{ score, maxScore }] = submissions;
  const { grade, maximum } = entry;
  const remark = (kind: Remark["kind"], detail?: string): Remark => ({
    kind,
    item: detail ? `${showEntry(entry)}: ${detail}` : showEntry(entry),
  });

  if (submissions.length > 1 || entries.some((other) => !isSameRow(other, entry))) {
    const items = [...entries.map((each) => showEntry(each)), ...submissions.map(labelOf)];
    return { remarks: items.map((item) => ({ kind: "ambiguous", item })) };
  }
  const earlier = readDecimal(grade);
  if (/^(?:ex|excused)$/i.test(grade)) return { remarks: [remark("excused")] };
  if (score === null || maxScore <= 0) return { remarks: [remark("noScore")] };
  if (entry.locked) return { remarks: [remark("locked")] };
  if (!maximum) return { remarks: [remark("noMaximum")] };
  // For example, Canvas's N/A, for a student who was not given the assignment.
  if (!earlier && grade !== "" && grade !== "-") return { remarks: [remark("notNumber", grade)] };

  const write = (value: number): string => writeDecimal(value, maximum, decimalMark);
  const earned = scale(score, maxScore, maximum.value);
  const given = lms === "moodle" ? Math.max(0, Math.min(earned, maximum.value)) : earned;
  const remarks: Remark[] = [];
  if (given !== earned) remarks.push(remark("capped", `${write(earned)} became ${write(given)}`));
  if (entries.length > 1) remarks.push(remark("repeated"));
  if (earlier && earlier.value !== given) remarks.push(remark("replaced", `${grade} became ${write(given)}`));
  return { text: write(given), remarks };
}

function isSameRow(a: Entry, b: Entry): boolean {
  const [first, second] = [a, b].map(({ name, ids, grade, maximum, locked }) =>
    JSON.stringify([name, ids, grade, maximum, locked]),
  );
  return first === second;
}

/** Remarks on the rows and students that were not matched. */
function leftOver(
  { entries, strays }: Gradebook,
  submissions: readonly SubmissionResult[],
  { identity, matches }: Matching,
): Remark[] {
  const matched = new Set(matches.flatMap((match) => [...match.entries, ...match.submissions]));
  return [
    ...strays.map((row): Remark => {
      const texts = row.map((cell) => cell.text).filter(Boolean);
      return { kind: "stray", item: texts.slice(0, 4).join(", ") };
    }),
    ...entries
      .filter((entry) => !matched.has(entry) && !entry.isTestStudent)
      .map((entry): Remark => ({
        kind: isDamaged(entry.ids[identity]) ? "damaged" : "notInClass",
        item: showEntry(entry, identity),
      })),
    ...submissions
      .filter((submission) => !matched.has(submission))
      .map((submission): Remark => ({ kind: "notInSheet", item: labelOf(submission) })),
  ];
}

function summarise({ column, entries, identities }: Gradebook, filled: number, identity = 0): string {
  const maxima = new Set(entries.flatMap(({ maximum }) => maximum?.value ?? []));
  const outOf = maxima.size === 1 ? [...maxima][0] : "each row's maximum";
  const by = identity > 0 ? `, matching students by ${quote(identities[identity])}` : "";
  return `Filled ${count(filled, "cell")} in the column ${quote(column)}, out of ${outOf}${by}.`;
}

function showEntry({ name, ids }: Entry, identity = 0): string {
  return labelOf({ name: name || undefined, id: ids[identity] || ids[0] });
}
