import { check } from "./check";
import { type Cell, place, type Size, without } from "./watching/cells";
import { reached, vacated } from "./watching/changes";
import { type Kind, KINDS, MANY, SUFFIX, tally } from "./watching/kinds";
import { record, watch } from "./watching/record";
import type { Frame, Restock, Student, Turn } from "./watching/recording";
import { both, type Setup } from "./watching/setup";
import { type Violation, eachTurn, report } from "./watching/violation";

const NOTHING = { big: 0, little: 0, algae: 0 };

// For 15 cells. Each number either fits into the cells that are empty, or makes fish or algae outnumber the cells.
// prettier-ignore
const SCRIPTS: [Size, Restock[]][] = [
  [[3, 5], [["big", 4], ["algae", 5], ["big", 2], ["algae", 3], ["algae", 16], ["big", 16], ["algae", 0], ["little", 13]]],
  [[5, 3], [["little", 6], ["little", 3], ["big", 13], ["big", 7], ["little", 9], ["little", 2], ["algae", 4]]],
  ...KINDS.map((kind): [Size, Restock[]] => [[3, 5], [[kind, 15], [kind, 16], [kind, 0]]]),
];

// With half the cells filled, one cell is the same 45 times with a probability of 2 × 2^-45. For 12 cells and
// 3 kinds that is 2e-12.
const MAX_PLACINGS = 45;

// One creature is placed among 9 cells, again and again. Even odds take about 30 placings. Sorting by random
// comparisons leaves a cell a chance of 1 in 33. One of only 1 in 50 is missed 1200 times with a probability of
// 0.98^1200, which for 9 cells is 3e-10.
const LONE_PLACINGS = { perRound: 6, most: 1200 };

check("placing", "The setNumberOf methods stock the ocean", { points: 5 }, async ({ student }) => {
  for (const [size, script] of SCRIPTS) {
    const recording = await record(student, { size, stock: NOTHING }, script);
    const at = KINDS.flatMap((kind) => recording.start[kind]).at(0);
    report(
      recording,
      at && { rule: "startsEmpty", problem: `A new ocean holds something at ${place(at)}.`, at },
    );
    eachTurn(recording, (turn) => misplaced(turn, recording.cells.length));
  }
  for (const kind of KINDS) await expectRandomPlaces(student, kind);
  await expectEveryCellAlone(student);
});

check("counts", "The getNumberOf methods agree with the cells", { points: 5 }, async ({ student }) => {
  const lively = { gestation: both(2), starvation: both(3), growth: 0.5, counted: true };
  const setups: Setup[] = [
    { ...lively, size: [3, 3], stock: { big: 2, little: 5 } },
    { ...lively, size: [3, 3], stock: { little: 1, algae: 3 } },
    { ...lively, size: [3, 3], stock: { big: 2, algae: 3 } },
    { ...lively, size: [3, 3], stock: { big: 1, little: 2, algae: 2 } },
  ];
  for (const setup of [...setups, ...setups, ...setups]) {
    const recording = await watch(student, setup, 6);
    const kinds = KINDS.filter((kind) => kind in setup.stock && (recording.isSettled || kind !== "algae"));
    report(recording, miscounted(recording.start, kinds));
    eachTurn(recording, ({ after }) => miscounted(after, kinds));
  }
  for (const kind of KINDS) {
    const script = [5, 2, 10, 0].map((number): Restock => [kind, number]);
    const recording = await record(student, { size: [3, 3], stock: { [kind]: 0 }, counted: true }, script);
    eachTurn(recording, ({ after }) => miscounted(after, [kind]));
  }
});

function misplaced(turn: Turn, cells: number): Violation | undefined {
  const { before, after } = turn;
  const { restock, text, returned } = turn.call!;
  const [kind, number] = restock;
  const otherFish = { big: before.little, little: before.big, algae: [] }[kind];
  const fits = number + otherFish.length <= cells;
  const rule = fits ? "replaces" : "refuses";
  if (returned !== fits) {
    return {
      rule,
      problem: `${text} returned ${returned}, though there is ${fits ? "" : "not "}enough room.`,
    };
  }
  // The handout does not say what happens to an alga placed with a little fish.
  const judged = KINDS.filter((each) => each !== "algae" || after.little.length === 0);
  if (fits && judged.includes(kind) && after[kind].length !== number) {
    return { rule, problem: `After ${text} the ocean holds ${tally(after[kind].length, kind)}.` };
  }
  for (const other of judged.filter((each) => !fits || each !== kind)) {
    const at = [...vacated(turn, other), ...reached(turn, other)].at(0);
    if (at) return { rule, problem: `${text} changed the ${MANY[other]} at ${place(at)}.`, at };
  }
  const at = after.big.find((cell) => after.little.includes(cell));
  return at && { rule: "cell", problem: `After ${text} there are two fish at ${place(at)}.`, at };
}

async function expectRandomPlaces(student: Student, kind: Kind): Promise<void> {
  const setup: Setup = { size: [3, 4], stock: { [kind]: 6 } };
  const seen = new Set<string>();
  for (let placings = 1; ; placings++) {
    const recording = await watch(student, setup, 0);
    const empty = without(recording.cells, recording.start[kind]);
    const stateOf = (cell: Cell, isEmpty: boolean): string => `${place(cell)} ${isEmpty}`;
    for (const cell of recording.cells) seen.add(stateOf(cell, empty.includes(cell)));
    const at = recording.cells.find((cell) => !seen.has(stateOf(cell, !empty.includes(cell))));
    if (!at) return;
    if (placings === MAX_PLACINGS) {
      const problem = `In ${placings} new oceans, setNumberOf${SUFFIX[kind]}(6) ${empty.includes(at) ? "never" : "always"} chose ${place(at)}.`;
      const example = await record(student, { ...setup, stock: { [kind]: 0 } }, [[kind, 6]]);
      report(example, { rule: "randomPlaces", problem, turn: example.turns[0], at });
    }
  }
}

/** A shuffle that moves every cell never puts the first one first. That shows only where a single cell is taken. */
async function expectEveryCellAlone(student: Student): Promise<void> {
  const { perRound, most } = LONE_PLACINGS;
  const chosen: Cell[] = [];
  for (let round = 1; ; round++) {
    const kind = KINDS[round % KINDS.length];
    const script = Array.from({ length: 2 * perRound - 1 }, (_, index): Restock => [kind, 1 - (index % 2)]);
    const recording = await record(student, { size: [3, 3], stock: { [kind]: 0 } }, script);
    chosen.push(...recording.turns.flatMap(({ after }) => after[kind]));
    const at = without(recording.cells, chosen).at(0);
    if (!at) return;
    if (round * perRound === most) {
      const problem = `One creature was placed in an empty ocean ${most} times, and never at ${place(at)}.`;
      report(recording, { rule: "randomPlaces", problem, turn: recording.turns[0], at });
    }
  }
}

function miscounted(frame: Frame, kinds: Kind[]): Violation | undefined {
  const kind = kinds.find((each) => frame.counts[each] !== frame[each].length);
  if (!kind) return undefined;
  const problem = `getNumberOf${SUFFIX[kind]}() returned ${frame.counts[kind]}, but the cells hold ${tally(frame[kind].length, kind)}.`;
  return { rule: "counts", problem, miscounted: kind };
}
