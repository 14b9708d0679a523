// Compares everybody with everybody, by the fingerprints that are their own.

import { groupBy } from "../common/group";

export interface Hashes {
  language: string;
  hashes: ReadonlySet<number>;
}

export interface Pair {
  /** Indexes of the submissions. */
  members: [number, number];
  /** From 0 to 1. */
  similarity: number;
  /** How many fingerprints they share. */
  shared: number;
}

/** Code that more than this share of a language's submissions has is nobody's own. */
const COMMON_SHARE = 1 / 3;
/** In a small class, a third would hide a few students who all copied. */
const MIN_COMMON = 5;
/** Two programs with less of their own than this agree too easily, so they count as this long. */
const MIN_FINGERPRINTS = 8;

/** Without the `given` fingerprints, and those that much of the class has. */
export function ownHashes(all: readonly Hashes[], given: ReadonlySet<number>): Hashes[] {
  const common = new Map(
    [...groupBy(all, ({ language }) => language)].map(([language, members]) => {
      // What every one of several has is common, however few they are.
      const most = Math.min(
        Math.max(MIN_COMMON, members.length * COMMON_SHARE),
        Math.max(members.length - 1, 3),
      );
      return [
        language,
        new Set([...holdersOf(members)].flatMap(([hash, { length }]) => (length > most ? hash : []))),
      ];
    }),
  );
  return all.map(({ language, hashes }) => ({
    language,
    hashes: new Set([...hashes].filter((hash) => !given.has(hash) && !common.get(language)!.has(hash))),
  }));
}

/** Calls `visit` with every pair in one language. It counts by fingerprint, which is far quicker than comparing each pair. */
export function forEachPair(all: readonly Hashes[], visit: (pair: Pair) => void): void {
  const holders = holdersOf(all);
  for (const [first, { language, hashes }] of all.entries()) {
    const shared = new Uint32Array(all.length);
    for (const hash of hashes) for (const holder of holders.get(hash)!) shared[holder]++;
    for (let second = first + 1; second < all.length; second++) {
      if (all[second].language !== language) continue;
      const size = Math.max((hashes.size + all[second].hashes.size) / 2, MIN_FINGERPRINTS);
      visit({
        members: [first, second],
        shared: shared[second],
        similarity: Math.floor((1000 * shared[second]) / size) / 1000,
      });
    }
  }
}

function holdersOf(all: readonly Hashes[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [index, { hashes }] of all.entries())
    for (const hash of hashes) {
      if (!holders.has(hash)) holders.set(hash, []);
      holders.get(hash)!.push(index);
    }
  return holders;
}
