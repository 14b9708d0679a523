// Matches a sheet's rows to a class by one column of ids, never by name.
import { plainId } from "../../common/student-ids";
import { listOf, quote } from "../../common/words";
import type { Lms, SubmissionResult } from "../../results/results";
import type { Entry, Gradebook } from "./gradebook";
import { areOtherPeople } from "./groups";

export interface Matching {
  /** The index of the identity that was used. */
  identity: number;
  /** One for each id that the sheet and the class share. */
  matches: Match[];
}

/** Several items on either side mean that the id is repeated. */
export interface Match {
  entries: Entry[];
  submissions: SubmissionResult[];
}

/** Returns the reason as a string if the sheet does not match the class. */
export function matchClass(
  gradebook: Gradebook,
  submissions: readonly SubmissionResult[],
  source: Lms | undefined,
): Matching | string {
  const { lms, identities, entries } = gradebook;
  if (source === "moodle" && areOtherPeople(submissions, gradebook))
    return "The download's numbers are those of other names in the sheet. If they are groups, the sheet needs its Group column: download it again.";
  if (source === lms) return matchBy(entries, 0, submissions, "id");

  // Gradescope does not know the LMS's own numbers, so a match in that column would be a coincidence.
  const usable = [...identities.keys()].slice(source === "gradescope" ? 1 : 0);
  const [best, ...others] = (["id", "email"] as const)
    .flatMap((field) => usable.map((identity) => matchBy(entries, identity, submissions, field)))
    .filter((matching) => isBeyondChance(matching, Math.min(entries.length, submissions.length)))
    .sort((a, b) => b.matches.length - a.matches.length);
  const headersOf = (indexes: number[]): string =>
    listOf([...new Set(indexes)].map((index) => quote(identities[index])));
  if (!best) {
    return usable.length === 0
      ? "The sheet has no ID numbers or email addresses, by which Gradescope knows its students."
      : `The class's ids do not fit the sheet's ${headersOf(usable)}. Students are never matched by name.`;
  }
  const tie = others.find((other) => other.matches.length === best.matches.length && !agree(best, other));
  if (!tie) return best;
  return `The class's ids fit the sheet's ${headersOf([best.identity, tie.identity])} equally well, but as different students.`;
}

/** A number that a spreadsheet has rounded or grouped, such as 1.23E+05, no longer identifies a student. */
export function isDamaged(id: string): boolean {
  return /^\d(?:[.,]\d+)?e\+\d+$|^\d{1,3}(?:[.,'\s]\d{3})+$/i.test(id);
}

function matchBy(
  entries: readonly Entry[],
  identity: number,
  submissions: readonly SubmissionResult[],
  field: "id" | "email",
): Matching {
  const byId = new Map<string, Match>();
  for (const submission of submissions) {
    const id = plainId(submission[field] ?? "");
    if (id && !byId.has(id)) byId.set(id, { entries: [], submissions: [] });
    byId.get(id)?.submissions.push(submission);
  }
  for (const entry of entries) {
    if (!isDamaged(entry.ids[identity])) byId.get(plainId(entry.ids[identity]))?.entries.push(entry);
  }
  return { identity, matches: [...byId.values()].filter((match) => match.entries.length > 0) };
}

/** A few numeric ids may match any column of numbers by chance. Logins and email addresses do not. */
function isBeyondChance({ identity, matches }: Matching, possible: number): boolean {
  const hasWords = matches.some(({ entries }) => /\p{L}/u.test(entries[0].ids[identity]));
  return hasWords || (matches.length > 0 && matches.length >= possible / 2);
}

/** Whether no row and no student is matched differently by the two. */
function agree(a: Matching, b: Matching): boolean {
  const partners = new Map<object, object>();
  for (const { entries, submissions } of a.matches)
    partners.set(entries[0], submissions[0]).set(submissions[0], entries[0]);
  return b.matches.every(
    ({ entries: [entry], submissions: [submission] }) =>
      (partners.get(entry) ?? submission) === submission && (partners.get(submission) ?? entry) === entry,
  );
}
