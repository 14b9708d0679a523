import type { Assignment } from "../assignment/assignment";
import type { Student } from "../intake/roster";
import { loadParser } from "../syntax/parse";
import { fingerprintsOf } from "./fingerprints";
import { forEachPair, type Hashes, ownHashes, type Pair } from "./rank";
import { givenCode, type LeftOut, readClass, type Work } from "./read-class";

export interface Comparison {
  works: (Work & Hashes)[];
  leftOut: LeftOut[];
  /** The most alike first, and of those the longest. */
  pairs: Pair[];
  /** How many of all the pairs are in each band of similarity. */
  bands: number[];
}

const MAX_PAIRS = 10_000;
const BANDS = 20;

export async function compareClass(
  students: readonly Student[],
  assignment: Assignment,
  reportFolder: string,
): Promise<Comparison> {
  await loadParser();
  // A file's syntax tree lives as long as the file, so each is parsed from a copy.
  const hashesOf = (files: Work["files"], keepsAll = false): Set<number> =>
    new Set(files.flatMap((file) => fingerprintsOf({ ...file }, { keepsAll }).map(({ hash }) => hash)));
  const [read, leftOut]: [Comparison["works"], LeftOut[]] = [[], []];
  for await (const each of readClass(students, assignment, reportFolder)) {
    if ("reason" in each) leftOut.push(each);
    else read.push({ ...each, hashes: hashesOf(each.files) });
  }
  const works = ownHashes(read, hashesOf(givenCode(assignment), true)).map((own, index) => ({
    ...read[index],
    ...own,
  }));

  const bands = new Array<number>(BANDS).fill(0);
  let pairs: Pair[] = [];
  const best = (): Pair[] =>
    pairs.sort((a, b) => b.similarity - a.similarity || b.shared - a.shared).slice(0, MAX_PAIRS);
  forEachPair(works, (pair) => {
    bands[Math.min(Math.floor(pair.similarity * BANDS), BANDS - 1)]++;
    if (pairs.push(pair) > 10 * MAX_PAIRS) pairs = best();
  });
  return { works, leftOut, pairs: best(), bands };
}
