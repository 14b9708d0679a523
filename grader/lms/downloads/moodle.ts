import type { Entry } from "./entry";
import { type Claim, countDistinct, type Format, type Listing, outweighsStrays, straysAmong } from "./format";

// The first match counts, because the student chooses the rest of the name and could imitate a classmate's.
const ENTRY = /^(?<name>.*?)(?:_(?<number>\d+))?_assignsubmission_(?<kind>[a-z]+)(?:_(?<file>.*))?$/s;

/**
 * `<Full Name>_<N>_assignsubmission_file`, as a folder or in front of each file's name.
 * In a group assignment the name and the number are the group's, and the default group has no number.
 */
export const moodle: Format = { lms: "moodle", title: "Moodle", claims, recognises, feedbackName };

function claims(entries: readonly Entry[]): Claim[] {
  return entries.flatMap((entry) => {
    const { name, number = name, kind, file = "" } = ENTRY.exec(entry.name)?.groups ?? {};
    if (!number) return [];
    const fileName = file || (entry.isFolder ? "" : kind);
    return { entry, number, name: name || undefined, fileName, isTextEntry: kind !== "file" };
  });
}

function recognises({ entries }: Listing): boolean {
  const all = claims(entries);
  return outweighsStrays(countDistinct(all.map(({ number }) => number)), straysAmong(entries, all));
}

/** Moodle splits the name at underscores. It takes no feedback for the default group. */
function feedbackName([{ name = "", number }]: readonly Claim[]): string | undefined {
  return /^\d+$/.test(number) ? `${name.replace(/[_\\/]/g, " ")}_${number}_assignsubmission_file` : undefined;
}
