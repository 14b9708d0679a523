import type { Student } from "../../intake/roster";
import type { Lms, Unclaimed } from "../../results/results";
import { type Entry, isDocument } from "./entry";

/** How one LMS names the entries of its download. */
export interface Format {
  lms: Lms;
  title: string;
  renamesFiles?: true;
  /** One for each entry that is somebody's. `userIds` are the gradebook's. */
  claims(entries: readonly Entry[], userIds?: ReadonlySet<string>): Claim[];
  /** Whether these names are the LMS's work, rather than a student's that happen to fit. */
  recognises(listing: Listing): boolean;
  /** Where the names do not say whose a submission is. */
  register?: {
    fileName: string;
    read(file: Entry | undefined, timezone: string | undefined): Promise<Register>;
  };
}

/** What an entry's name says. */
export interface Claim extends Omit<Person, "id"> {
  entry: Entry;
  /** Of the student, or where there is a register, of the submission. */
  number: string;
  /** As the student named it. It is empty for a folder that the LMS made. */
  fileName: string;
  isTextEntry?: boolean;
  /** Why it is not certain whose it is. */
  doubt?: string;
}

export type Person = Omit<Student, "attempts">;

export interface Register {
  /** By the submission's number. */
  records: Map<string, { people: Person[]; time?: number; notes: string[] }>;
  unclaimed: Unclaimed[];
}

/** The entries of one folder. */
export interface Listing {
  /** Of that folder or zip. */
  name: string;
  entries: Entry[];
}

/** One student's work beside a program that is nobody's is an ordinary submission, with an old copy in it. */
export function outweighsStrays(students: number, strays: readonly Entry[]): boolean {
  const weighty = strays.filter((entry) => !isDocument(entry)).length;
  return weighty === 0 ? students > 0 : students >= Math.max(2, weighty);
}

export function straysAmong(entries: readonly Entry[], claims: readonly Claim[]): Entry[] {
  const claimed = new Set(claims.map(({ entry }) => entry));
  return entries.filter((entry) => !claimed.has(entry));
}

export function countDistinct(values: readonly unknown[]): number {
  return new Set(values).size;
}

/** Without the numbers that Canvas may have put before or after it. */
export function plainFileName({ fileName }: Claim): string {
  return fileName.replace(/^(\d{5,}_)+|-\d(?=\.\w+$)/g, "");
}
