import { existsSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../common/faults";
import { plainId } from "../common/student-ids";
import { InvalidTime, dateOrderOf, readTime } from "../common/time";
import { byCodeUnit, quote } from "../common/words";
import type { CollectOptions } from "./collect";
import { LINKS_TO_OTHER_WORK, linksToOtherWork } from "./links";
import type { Roster, Student } from "./roster";
import { readTable } from "./table";

const COLUMNS = ["student", "submitted_at", "path"] as const;

/** Reads `--attempts FILE`, which has a row for each attempt. */
export function readAttempts(
  file: string,
  { timezone, referenceFolder }: CollectOptions & { timezone?: string },
): Roster {
  const rows = readTable(file, COLUMNS, ["name"]);
  if (rows.length === 0) throw new UsageError(`${file} lists no attempt.`);
  const order = dateOrderOf(rows.map(({ cells }) => cells.submitted_at));
  const paths = rows.map(({ cells }) => locate(cells.path, path.dirname(file)));
  const forbiddenLinks = linksToOtherWork([...new Set(paths)], referenceFolder);

  const students = new Map<string, Student>();
  rows.forEach(({ cells, fault }, index) => {
    const empty = COLUMNS.find((column) => cells[column] === "");
    if (empty) throw fault(`this row has no ${empty}.`);
    const id = cells.student.normalize();
    if (/^\d[.,]\d+E\+\d+$/.test(id))
      throw fault(`a spreadsheet has rounded this student's number to ${id}. Save that column as text.`);
    const student = students.get(plainId(id)) ?? { id, name: undefined, attempts: [] };
    if (student.id !== id)
      throw fault(
        `${quote(id)} and ${quote(student.id)} may be one student or two. Spell them the same way, or make them clearly different.`,
      );
    students.set(plainId(id), student);
    student.name ??= cells.name.normalize() || undefined;

    let time: number;
    try {
      time = readTime(cells.submitted_at, timezone, order);
    } catch (error) {
      throw error instanceof InvalidTime ? fault(error.message) : error;
    }
    const place = paths[index];
    if (student.attempts.some((each) => each.time === time && each.submission.path === place)) return;
    let refusal: string | undefined;
    if (!existsSync(place)) refusal = `There is no file or folder ${quote(cells.path)}.`;
    else if (forbiddenLinks.has(place)) refusal = LINKS_TO_OTHER_WORK;
    student.attempts.push({ time, submission: { id, path: place, refusal } });
  });

  for (const { attempts } of students.values())
    attempts.sort((a, b) => byCodeUnit(a.submission.path, b.submission.path));
  return { students: [...students.values()].sort((a, b) => byCodeUnit(a.id, b.id)), unclaimed: [] };
}

/** The file may come from another system, with different slashes and Unicode normalisation. */
function locate(given: string, folder: string): string {
  const slashed = given.replaceAll("\\", "/");
  const spellings = [given, slashed, slashed.normalize("NFC"), slashed.normalize("NFD")].map((each) =>
    path.resolve(folder, each),
  );
  return spellings.find((each) => existsSync(each)) ?? spellings[0];
}
