import type { Entry } from "./entry";
import { type Claim, countDistinct, type Format, outweighsStrays } from "./format";

// The first match counts: what follows it is the student's to name, and may imitate a classmate's.
const ENTRY = /^(?<name>.*?)_(?<participant>\d+)_assignsubmission_(?<kind>[a-z]+)(?:_(?<file>.*))?$/s;

/** `<Full Name>_<N>_assignsubmission_file`, as a folder or in front of each file's name. */
export const moodle: Format = {
  lms: "moodle",
  title: "Moodle",
  claim,
  recognises: ({ entries }) =>
    outweighsStrays(
      countDistinct(entries.flatMap((entry) => claim(entry)?.number ?? [])),
      entries.filter((entry) => !claim(entry)),
    ),
};

function claim(entry: Entry): Claim | undefined {
  const match = ENTRY.exec(entry.name);
  if (!match) return undefined;
  const { name, participant, kind, file = "" } = match.groups!;
  return {
    number: participant,
    name: name || undefined,
    fileName: file || (entry.isFolder ? "" : kind),
    isTextEntry: kind !== "file",
  };
}
