import { check } from "./check";
import { aroundMiddle, MIDDLE, type Rule, RULES } from "./examples";
import { expectCells, judgeSteps } from "./generations";
import { framed, turnsOf } from "./grids";
import { surveyIfFails } from "./survey";

checkRule("birth", "A dead cell comes to life with exactly three living neighbours");
checkRule("survival", "A living cell survives with two or three living neighbours");
checkRule("loneliness", "A living cell dies with fewer than two living neighbours");
checkRule("overcrowding", "A living cell dies with more than three living neighbours");

/** The grids are square, and the judged cell is far from the edge: other shapes are for the check "edges". */
function checkRule(id: Rule, rule: string): void {
  const steps = RULES[id].flatMap(([before, after]) => {
    const neighbours = aroundMiddle(before);
    const why = `It has ${neighbours} living neighbour${neighbours === 1 ? "" : "s"}. ${rule}.`;
    const afters = turnsOf(after);
    return turnsOf(before).map((turned, turn) => ({
      given: framed(turned),
      expected: framed(afters[turn]),
      why,
    }));
  });

  check(id, rule, { points: 4 }, ({ batch }) =>
    surveyIfFails(batch, [id], () =>
      judgeSteps(batch, steps, (outcomes) => {
        for (const outcome of outcomes) expectCells(outcome, [MIDDLE], outcome.why);
      }),
    ),
  );
}
