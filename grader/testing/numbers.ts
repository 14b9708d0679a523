// Submissions for the fixture course, made from a correct one.

/** Each is valid as TypeScript and as JavaScript, and independent of the others. */
const METHODS = {
  sum: "function sum(values) { let total = 0; for (const value of values) total += value; return total; }",
  mean: "function mean(values) { let total = 0; for (const value of values) total += value / values.length; return total; }",
  reverse: "function reverse(values) { values.reverse(); }",
  greet: 'function greet(name) { console.log("Hello, " + name + "!"); }',
  main: 'function main() { while (true) { console.log("You rolled " + (Utility.randomInt(6) + 1)); Utility.pause(500); } }',
};

export const FULL_MARKS = 10;
export const IMPORT_UTILITY = 'import { Utility } from "./Utility";';
export const METHOD_NAMES = Object.keys(METHODS).join(", ");

export type Changes = Partial<Record<keyof typeof METHODS | "before" | "after", string>>;

/**
 * A module with no exports. Line 1 is `before` (by default the import), lines 2 to 6 are sum, mean, reverse,
 * greet and main, and `after` follows.
 */
export function numbers({ before = IMPORT_UTILITY, after = "", ...methods }: Changes = {}): string {
  return [before, ...Object.values({ ...METHODS, ...methods }), after, ""].join("\n");
}

/** Far past any limit, yet it ends by itself within a minute or two if nothing stops it. */
export const SPIN = "for (let i = 0, x = 0; i < 2e10; i++) x = (x + i) % 7;";
