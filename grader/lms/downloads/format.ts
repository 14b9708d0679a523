import type { Student } from "../../intake/roster";
import type { Lms, Unclaimed } from "../../results/results";
import { type Entry, isDocument } from "./entry";

/** How one LMS names the entries of its download. */
export interface Format {
  lms: Lms;
  title: string;
  renamesFiles?: true;
  /** A claim for each entry that belongs to a student. `userIds` come from the gradebook. */
  claims(entries: readonly Entry[], userIds?: ReadonlySet<string>): Claim[];
  /** Whether the LMS produced these names, rather than a student whose names happen to match. */
  recognises(listing: Listing): boolean;
  /** The name under which the LMS takes feedback on one submission's entries, if it can. */
  feedbackName?(claims: readonly Claim[]): string | undefined;
  /** The metadata file, for an LMS whose entry names do not identify the student. */
  metadata?: {
    fileName: string;
    read(file: Entry | undefined, timezone: string | undefined): Promise<Metadata>;
  };
}

/** What an entry's name says about its owner. */
export interface Claim extends Omit<Person, "id"> {
  entry: Entry;
  /** The student's number, or the submission's if there is a metadata file. */
  number: string;
  /** The name that the student gave the file. Empty for a folder that the LMS created. */
  fileName: string;
  isTextEntry?: boolean;
  /** Set if the owner is ambiguous: the reason. */
  doubt?: string;
}

export type Person = Omit<Student, "attempts">;

export interface Metadata {
  /** By the submission's number. */
  records: Map<string, { people: Person[]; time?: number; notes: string[] }>;
  unclaimed: Unclaimed[];
}

/** The entries of one folder. */
export interface Listing {
  /** The name of that folder or zip. */
  name: string;
  entries: Entry[];
}

/**
 * Whether enough students were found, compared with the entries that belong to nobody. One student's work next to
 * an unclaimed program is just an ordinary submission that contains an old copy.
 */
export function outweighsStrays(students: number, strays: readonly Entry[]): boolean {
  const nonDocuments = strays.filter((entry) => !isDocument(entry)).length;
  return nonDocuments === 0 ? students > 0 : students >= Math.max(2, nonDocuments);
}

export function straysAmong(entries: readonly Entry[], claims: readonly Claim[]): Entry[] {
  const claimed = new Set(claims.map(({ entry }) => entry));
  return entries.filter((entry) => !claimed.has(entry));
}

export function countDistinct(values: readonly unknown[]): number {
  return new Set(values).size;
}

/** The file name without the numbers that Canvas may have added before or after it. */
export function plainFileName({ fileName }: Claim): string {
  return fileName.replace(/^(\d{5,}_)+|-\d(?=\.\w+$)/g, "");
}
