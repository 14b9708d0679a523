import { randomBytes } from "node:crypto";

export const DEFAULT_SEED = 1;

/** A student's program can see numbers derived from the seed, so there must be too many seeds to try them all. */
export const LARGEST_SEED = Number.MAX_SAFE_INTEGER;

/** The default, a year and a course's number are all below this. */
const GUESSABLE_SEEDS = 100_000;

export function isGuessable(seed: number): boolean {
  return seed < GUESSABLE_SEEDS;
}

/** A 52-bit seed, which leaves room for `grade verify` to count up from it. */
export function secretSeed(): number {
  return GUESSABLE_SEEDS + Number(randomBytes(8).readBigUInt64BE() >> 12n);
}
