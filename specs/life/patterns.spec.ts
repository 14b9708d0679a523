import { fail, fc } from "plumbline";
import { check } from "./check";
import { diagnoseIfFails } from "./diagnose";
import { type Rule, RULES } from "./examples";
import { callOn, returnedFor, type Outcome, type Step, wrongCell } from "./generations";
import { drawn, findDifference, framed, stretched } from "./grids";
import { BLINKER, BLOCK, GLIDER, GOSPER_GUN, gridWith, UPRIGHT_BLINKER } from "./patterns";
import { expectGrids } from "./shape";

interface Fact extends Step {
  says: string;
  generations: number;
}

/** Where the gun's first glider has got to after 30 generations, right under the gun. */
const FIRST_GLIDER = ["#..", ".##", "##."].map((line) => ".".repeat(23) + line);

const FACTS: Fact[] = [
  { says: "A block stays as it is.", generations: 1, given: framed(BLOCK), expected: framed(BLOCK) },
  {
    says: "A blinker that lies flat stands up.",
    generations: 1,
    given: framed(BLINKER),
    expected: framed(UPRIGHT_BLINKER),
  },
  {
    says: "A blinker that stands up lies flat again.",
    generations: 1,
    given: framed(UPRIGHT_BLINKER),
    expected: framed(BLINKER),
  },
  {
    says: "A glider moves one cell diagonally.",
    generations: 4,
    given: gridWith(GLIDER, 7, 6, 1, 1),
    expected: gridWith(GLIDER, 7, 6, 2, 2),
  },
  {
    says: "Gosper's gun repeats, and adds a glider.",
    generations: 30,
    given: gridWith(GOSPER_GUN, 38, 14, 1, 1),
    expected: gridWith([...GOSPER_GUN, ...FIRST_GLIDER], 38, 14, 1, 1),
  },
];

const STOOD_UP = stretched(UPRIGHT_BLINKER);
const FAR_APART = stretched(BLINKER).map((given, index): Fact => ({
  says: "A blinker flips, however long the grid is.",
  generations: 1,
  given,
  expected: STOOD_UP[index],
}));

const spaces = fc.integer({ min: 1, max: 8 });
const glidersAnywhere = fc.tuple(spaces, spaces, spaces).map(([left, top, beyond]): Fact => ({
  says: "A glider moves one cell diagonally, wherever it starts.",
  generations: 4,
  given: gridWith(GLIDER, left + beyond + 5, top + 5, left, top),
  expected: gridWith(GLIDER, left + beyond + 5, top + 5, left + 1, top + 1),
}));

check(
  "patterns",
  "A block, a blinker, a glider and Gosper's gun do what they are known for",
  { points: 4 },
  ({ student, batch, sample }) =>
    diagnoseIfFails(batch, Object.keys(RULES) as Rule[], async () => {
      for (const fact of [...FACTS, ...sample(glidersAnywhere, 1), ...FAR_APART]) {
        let actual = fact.given;
        for (let generation = 0; generation < fact.generations; generation++) {
          const next = await student.nextGeneration(actual);
          expectGrids([returnedFor(actual, next)]);
          actual = next;
        }
        expectFact({ ...fact, actual });
      }
    }),
);

function expectFact(outcome: Fact & Outcome): void {
  const { says, generations, given, expected, actual } = outcome;
  const place = findDifference(expected, actual);
  if (!place) return;
  fail(
    `${says} After ${generations} call${generations === 1 ? "" : "s"} of nextGeneration, ${wrongCell(outcome, place)} ` +
      "If another check of nextGeneration fails, fix that first.",
    generations === 1 ? callOn(given) : undefined,
    drawn("at the start", given),
    drawn("expected", expected, place),
    drawn("actual", actual, place),
  );
}
