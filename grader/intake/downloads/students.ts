import path from "node:path";
import { WrongCall } from "../../common/faults";
import { byCodeUnit } from "../../common/words";
import type { Roster, Student } from "../roster";
import type { Submission } from "../submission";
import type { Format, Person } from "./format";
import type { Download } from "./download";
import { type Handed, shareOut } from "./shares";

/** The students of one or more downloads, such as those of a course's sections. */
export async function rosterOf(
  downloads: readonly Download[],
  timezone: string | undefined,
): Promise<Roster> {
  const [first] = downloads;
  const foreign = downloads.find(({ format }) => format !== first.format);
  if (foreign)
    throw new WrongCall(
      `${first.path} is from ${first.format.title} and ${foreign.path} is from ${foreign.format.title}, which number students differently. Grade them one at a time.`,
    );

  const unclaimed: Roster["unclaimed"] = [];
  const byNumber = new Map<string, Handed[]>();
  for (const download of downloads.toSorted((a, b) => byCodeUnit(a.path, b.path))) {
    const shared = await shareOut(download, timezone);
    const prefix = downloads.length > 1 ? `${path.basename(download.path)}/` : "";
    for (const { entry, reason } of shared.unclaimed) unclaimed.push({ entry: prefix + entry, reason });
    for (const each of shared.handed) byNumber.set(each.number, [...(byNumber.get(each.number) ?? []), each]);
  }
  return { source: first.format.lms, students: studentsOf([...byNumber.values()], first.format), unclaimed };
}

function studentsOf(submissions: Handed[][], format: Format): Student[] {
  const idOf = identifier(submissions.flat().flatMap(({ people }) => people));
  const students = new Map<string, Student>();
  const described = submissions
    .map((copies) => ({ copies, ...(copies.find(({ people }) => people[0].id) ?? copies[0]) }))
    .sort((a, b) => (a.time ?? 0) - (b.time ?? 0) || Number(a.number) - Number(b.number));

  for (const { copies, number, people, time, notes } of described) {
    const submission = submissionOf(idOf(people[0], number), copies, notes, format);
    const markedLate = copies.find((copy) => copy.people[0].markedLate)?.people[0].markedLate;
    const members = new Map(people.map((each) => [idOf(each, number), each]));
    const group = members.size > 1 ? [...members].flatMap(([id, { email }]) => [id, email ?? id]) : undefined;
    for (const [id, person] of members) {
      if (!students.has(id)) students.set(id, { ...person, id, markedLate, attempts: [] });
      students.get(id)!.attempts.push({ submission, time, group });
    }
  }
  return [...students.values()];
}

/** Two people never share an id: not by a placeholder typed for both, nor by a submission's number that is one's id. */
function identifier(everybody: readonly Person[]): (person: Person, number: string) => string {
  const emails = new Map<string, Set<string>>();
  for (const { id, email } of everybody) {
    if (!emails.has(id)) emails.set(id, new Set());
    if (email) emails.get(id)!.add(email.toLowerCase());
  }
  return ({ id, email }, number) => {
    // They may have a number on another submission.
    const numbered =
      id === email ? [...emails].filter(([other, all]) => other !== id && all.has(id.toLowerCase())) : [];
    if (numbered.length === 1 && numbered[0][1].size === 1) return numbered[0][0];
    if (id === "") return emails.has(number) ? `submission_${number}` : number;
    return emails.get(id)!.size > 1 ? (email ?? id) : id;
  };
}

function submissionOf(id: string, copies: Handed[], notes: string[], format: Format): Submission {
  return {
    id,
    path: copies[0].path,
    refusal: copies.find(({ refusal }) => refusal)?.refusal,
    share: {
      copies: copies.map(({ parts }) => parts),
      mayBeRenamed: format.renamesFiles,
      hasTextEntry: copies.some(({ hasTextEntry }) => hasTextEntry),
      notes,
    },
  };
}
