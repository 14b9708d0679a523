export const FISH = ["big", "little"] as const;
export const KINDS = [...FISH, "algae"] as const;

export type Species = (typeof FISH)[number];
export type Kind = (typeof KINDS)[number];

/** The suffix of each kind's method names. */
export const SUFFIX = { big: "BigFish", little: "LittleFish", algae: "Algae" } as const;

export const ONE = { big: "big fish", little: "little fish", algae: "alga" };
export const MANY = { ...ONE, algae: "algae" };

export const OTHER = { big: "little", little: "big" } as const;
export const FOOD = { big: "little", little: "algae" } as const;

export function tally(number: number, kind: Kind): string {
  return `${number} ${(number === 1 ? ONE : MANY)[kind]}`;
}
