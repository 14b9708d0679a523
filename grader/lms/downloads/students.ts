import path from "node:path";
import { UsageError } from "../../common/faults";
import { groupBy } from "../../common/group";
import { byCodeUnit } from "../../common/words";
import type { Roster, Student } from "../../intake/roster";
import type { Submission } from "../../intake/submission";
import type { Download } from "./download";
import type { Format, Person } from "./format";
import { type Course, type Upload, splitIntoUploads } from "./uploads";

/** The students of one or more downloads, such as those of a course's sections. */
export async function rosterOf(downloads: readonly Download[], course: Course): Promise<Roster> {
  const [first] = downloads;
  const foreign = downloads.find(({ format }) => format !== first.format);
  if (foreign)
    throw new UsageError(
      `${first.path} is from ${first.format.title} and ${foreign.path} is from ${foreign.format.title}, which number students differently. Grade them one at a time.`,
    );

  const unclaimed: Roster["unclaimed"] = [];
  const uploads: Upload[] = [];
  for (const download of downloads.toSorted((a, b) => byCodeUnit(a.path, b.path))) {
    const shared = await splitIntoUploads(download, course);
    const prefix = downloads.length > 1 ? `${path.basename(download.path)}/` : "";
    for (const { entry, reason } of shared.unclaimed) unclaimed.push({ entry: prefix + entry, reason });
    for (const each of shared.uploads) uploads.push(each);
  }
  const byNumber = groupBy(uploads, ({ number }) => number);
  return { source: first.format.lms, students: studentsOf([...byNumber.values()], first.format), unclaimed };
}

function studentsOf(submissions: Upload[][], format: Format): Student[] {
  const idOf = identifier(submissions.flat().flatMap(({ people }) => people));
  const students = new Map<string, Student>();
  const described = submissions
    .map((copies) => ({ copies, ...(copies.find(({ people }) => people[0].id) ?? copies[0]) }))
    .sort((a, b) => (a.time ?? 0) - (b.time ?? 0) || Number(a.number) - Number(b.number));

  for (const { copies, number, people, time, notes, upload } of described) {
    const submission = submissionOf(idOf(people[0], number), copies, notes, format);
    const markedLate = copies.find((copy) => copy.people[0].markedLate)?.people[0].markedLate;
    const members = new Map(people.map((each) => [idOf(each, number), each]));
    const submitters = members.size > 1 ? [...members.keys()] : undefined;
    for (const [id, person] of members) {
      if (!students.has(id)) students.set(id, { ...person, id, markedLate, attempts: [] });
      students.get(id)!.upload = upload;
      students.get(id)!.attempts.push({ submission, time, submitters });
    }
  }
  return [...students.values()];
}

/**
 * Returns a function that gives each person a unique id, even if two people have the same placeholder id, or if a
 * submission's number equals someone's id.
 */
function identifier(everybody: readonly Person[]): (person: Person, number: string) => string {
  const emails = new Map<string, Set<string>>();
  for (const { id, email } of everybody) {
    if (!emails.has(id)) emails.set(id, new Set());
    if (email) emails.get(id)!.add(email.toLowerCase());
  }
  const pairs = [...emails].flatMap(([id, all]) => [...all].map((email) => ({ id, email })));
  const byEmail = groupBy(pairs, ({ email }) => email);
  return ({ id, email }, number) => {
    // A person known only by email here may have a student number on another submission.
    const numbered = id === email ? byEmail.get(id.toLowerCase())!.filter((other) => other.id !== id) : [];
    if (numbered.length === 1 && emails.get(numbered[0].id)!.size === 1) return numbered[0].id;
    if (id === "") return emails.has(number) ? `submission_${number}` : number;
    return emails.get(id)!.size > 1 ? (email ?? id) : id;
  };
}

function submissionOf(id: string, copies: Upload[], notes: string[], format: Format): Submission {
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
