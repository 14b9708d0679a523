// Turns a broken rule into a failure message with pictures.

import { fail, type Figure, type Hint } from "plumbline";
import type { Cell } from "./cells";
import { KINDS, SUFFIX } from "./kinds";
import type { Recording, Frame } from "./recording";
import { RULES } from "./rules";
import { callsFor } from "./setup";
import type { RuleBroken } from "./violation";

type Call = [name: string, ...args: number[]];

/** Indexed by a cell's contents: 1 for a big fish, plus 2 for a little fish, plus 4 for algae. */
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

export function failWith(broken: RuleBroken, hint: Hint | undefined): never {
  const { recording } = broken;
  const { rule, problem, turn, at } = broken.violation;
  const action = turn?.call?.text ?? `turn ${turn?.number}`;
  const pictures = turn
    ? [
        draw(`before ${action}`, turn.before, recording, at),
        draw(`after ${action}`, turn.after, recording, at),
      ]
    : [draw("at the start", recording.start, recording, at)];
  fail(
    `${problem}\nThe rule: ${RULES[rule]}`,
    hint,
    { calls: callsUpTo(broken) },
    ...pictures,
    keyTo(pictures),
  );
}

function callsUpTo({ recording: { setup, turns }, violation: { turn, miscounted } }: RuleBroken): Call[] {
  const played = turn ? turns.slice(0, turns.indexOf(turn) + 1) : [];
  const calls: Call[] = [["Ocean", ...setup.size], ...callsFor(setup)];
  for (const { call } of played) {
    calls.push(call ? [`setNumberOf${SUFFIX[call.restock[0]]}`, call.restock[1]] : ["step"]);
  }
  return miscounted ? [...calls, [`getNumberOf${SUFFIX[miscounted]}`]] : calls;
}

function draw(label: string, frame: Frame, { setup, cells }: Recording, at?: Cell): Figure {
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
