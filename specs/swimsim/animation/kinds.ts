export const WIDTH = 32;
export const HEIGHT = 8;
export const WATER = "~";

export interface Cell {
  x: number;
  y: number;
}

export interface Kind {
  name: string;
  look: string;
  count: number;
  dx: number;
  dy: number;
  /** Its step, in the handout's words. */
  motion: string;
  unit: [one: string, many: string];
}

export const KINDS: Kind[] = [
  {
    name: "fish",
    look: "><(('>",
    count: 4,
    dx: 1,
    dy: 0,
    motion: "swim one column right",
    unit: ["fish", "fish"],
  },
  {
    name: "food",
    look: "*",
    count: 6,
    dx: -1,
    dy: 1,
    motion: "sink one row and drift one column left",
    unit: ["piece of food", "pieces of food"],
  },
  { name: "hook", look: "J", count: 1, dx: 0, dy: -1, motion: "rise one row", unit: ["hook", "hooks"] },
];

export function tally({ unit: [one, many] }: Kind, amount: number): string {
  return `${amount} ${amount === 1 ? one : many}`;
}
