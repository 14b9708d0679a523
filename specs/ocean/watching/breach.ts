// Words and draws every failure of an ocean.

import { fail, type Figure } from "plumbline";
import type { Cell } from "./cells";
import type { Film, Frame, Turn } from "./film";
import { FISH, KINDS, MANY, tally } from "./kinds";
import { type Rule, RULES } from "./rules";
import { settingsOf, type Setup } from "./setup";

export interface Breach {
  rule: Rule;
  problem: string;
  /** The turn that broke the rule. Without one, the start is shown. */
  turn?: Turn;
  /** The cell to mark. */
  at?: Cell;
}

/** By what a cell holds: 1 for a big fish, plus 2 for a little fish, plus 4 for algae. */
const SYMBOLS = [
  [".", "empty"],
  ["F", "big fish"],
  ["f", "little fish"],
  ["!", "big fish and little fish"],
  ["*", "algae"],
  ["&", "big fish and algae"],
  ["%", "little fish and algae"],
  ["#", "both fish and algae"],
];

/** Fails the check, if there is a breach. */
export function report(film: Film, breach: Breach | undefined): void {
  if (!breach) return;
  const { rule, problem, turn, at } = breach;
  const action = turn?.call?.text ?? `turn ${turn?.number}`;
  const pictures = turn
    ? [draw(`before ${action}`, turn.before, film, at), draw(`after ${action}`, turn.after, film, at)]
    : [draw("at the start", film.start, film, at)];
  failUnder(film.setup, rule, problem, ...pictures, keyTo(pictures));
}

/** Reports the first turn in which `judge` finds a breach. */
export function eachTurn(film: Film, judge: (turn: Turn) => Breach | undefined): void {
  for (const turn of film.turns) {
    const breach = judge(turn);
    report(film, breach && { turn, ...breach });
  }
}

export function failUnder(setup: Setup, rule: Rule, problem: string, ...figures: Figure[]): never {
  fail(`${problem}\nThe rule: ${RULES[rule]}`, describe(setup), ...figures);
}

function describe(setup: Setup): Figure {
  const { size, stock } = setup;
  const { gestation, starvation, growth } = settingsOf(setup);
  const placed = KINDS.flatMap((kind) => (stock[kind] ? [tally(stock[kind], kind)] : []));
  const periods = FISH.map(
    (species) =>
      `${MANY[species]}: gestation period ${gestation[species]}, starvation period ${starvation[species]}`,
  );
  return {
    label: "settings",
    lines: [
      `${size[0]} rows, ${size[1]} columns, starting with ${placed.join(", ") || "nothing"}`,
      ...(FISH.some((species) => species in stock) ? periods : []),
      `algae: growth probability ${growth}`,
    ],
  };
}

function draw(label: string, frame: Frame, { setup, cells }: Film, at?: Cell): Figure {
  const symbolOf = (cell: Cell): string =>
    SYMBOLS[KINDS.reduce((sum, kind, bit) => sum + (frame[kind].includes(cell) ? 2 ** bit : 0), 0)][0];
  const lines = Array.from({ length: setup.size[0] }, (_, line) =>
    cells
      .filter(({ row }) => row === line)
      .map(symbolOf)
      .join(" "),
  );
  return { label, lines, mark: at && { line: at.row, column: 2 * at.column } };
}

function keyTo(pictures: Figure[]): Figure {
  const drawn = pictures.flatMap(({ lines }) => lines).join("");
  const used = SYMBOLS.filter(([symbol]) => drawn.includes(symbol));
  return { label: "key", lines: [used.map((entry) => entry.join(" ")).join("   ")] };
}
