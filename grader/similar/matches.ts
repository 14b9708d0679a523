// The lines that two programs have in common.

import type { SourceFile } from "../common/source-file";
import { splitLines } from "../common/words";
import { type Fingerprint, fingerprintsOf } from "./fingerprints";
import type { Hashes } from "./rank";
import type { Work } from "./read-class";

/** For each file, the number of the match on each of its lines that has one. Both count from 1. */
export type Marks = Map<SourceFile, Map<number, number>>;

/** Each unbroken run of matching lines on the left has a number, and so have its counterparts on the right. */
export function markMatches(left: Work & Hashes, right: Work & Hashes): [Marks, Marks] {
  const sharedIn = ({ files }: Work): Fingerprint[] =>
    files.flatMap((file) =>
      fingerprintsOf(file)
        .filter(({ hash }) => left.hashes.has(hash) && right.hashes.has(hash))
        .sort((a, b) => a.start - b.start),
    );
  const [ours, theirs] = [sharedIn(left), sharedIn(right)];
  const numbers = new Map<number, number>();
  let runs = 0;
  for (const [index, { hash, file, start }] of ours.entries()) {
    const previous = index > 0 ? ours[index - 1] : undefined;
    if (previous?.file !== file || previous.end < start) runs++;
    if (!numbers.has(hash)) numbers.set(hash, runs);
  }
  return [marksOf(left, ours, numbers), marksOf(right, theirs, numbers)];
}

function marksOf(
  { files }: Work,
  fingerprints: readonly Fingerprint[],
  numbers: ReadonlyMap<number, number>,
): Marks {
  return new Map(
    files.map((file) => {
      const lineStarts = [
        0,
        ...[...file.text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length),
      ];
      const lines = splitLines(file.text);
      const marks = new Map<number, number>();
      let first = 0;
      for (const { hash, start, end } of fingerprints.filter((each) => each.file === file)) {
        while (lineStarts[first + 1] <= start) first++;
        for (let line = first; lineStarts[line] <= end; line++)
          if (!marks.has(line + 1) && lines[line].trim() !== "") marks.set(line + 1, numbers.get(hash)!);
      }
      return [file, marks];
    }),
  );
}
