import { check } from "./check";
import { BIRTH, type Example, LONELINESS, OVERCROWDING, SURVIVAL } from "./examples";
import { expectCells, judgeSteps } from "./generations";
import { framed, type Place, turnsOf } from "./grids";

const MIDDLE: Place = [2, 2];
const ADVICE = "If that is your rule, look at how you count.";

checkRule("birth", "A dead cell comes to life with exactly three living neighbours", BIRTH);
checkRule("survival", "A living cell survives with two or three living neighbours", SURVIVAL);
checkRule("loneliness", "A living cell dies with fewer than two living neighbours", LONELINESS);
checkRule("overcrowding", "A living cell dies with more than three living neighbours", OVERCROWDING);

/** The grids are square, and the judged cell is far from the edge: other shapes are for the check "edges". */
function checkRule(id: string, rule: string, examples: Example[]): void {
  const steps = examples.flatMap(([before, after]) => {
    const neighbours = [...(before[0] + before[1][0] + before[1][2] + before[2])].filter((c) => c === "#");
    const why = `It has ${neighbours.length} living neighbour${neighbours.length === 1 ? "" : "s"}. ${rule}. ${ADVICE}`;
    const afters = turnsOf(after);
    return turnsOf(before).map((turned, turn) => ({
      given: framed(turned),
      expected: framed(afters[turn]),
      why,
    }));
  });

  check(id, rule, { points: 4 }, ({ batch }) =>
    judgeSteps(batch, steps, (outcomes) => {
      for (const outcome of outcomes) expectCells(outcome, [MIDDLE], outcome.why);
    }),
  );
}
