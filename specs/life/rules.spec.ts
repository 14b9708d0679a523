import { check } from "./check";
import { aroundMiddle, MIDDLE, type Rule, RULES } from "./examples";
import { expectCells, judgeSteps, strays } from "./generations";
import { framed, turnsOf } from "./grids";
import type { Pattern } from "./patterns";
import { CENTRE, keepsToItself, strewn } from "./strewn";
import { surveyIfFails } from "./survey";

checkRule("birth", "A dead cell comes to life with exactly three living neighbours");
checkRule("survival", "A living cell survives with two or three living neighbours");
checkRule("loneliness", "A living cell dies with fewer than two living neighbours");
checkRule("overcrowding", "A living cell dies with more than three living neighbours");

/** The grids are square, and the judged cell is far from the edge: other shapes are for the check "edges". */
function checkRule(id: Rule, rule: string): void {
  const whyOf = (before: Pattern): string => {
    const neighbours = aroundMiddle(before);
    return `It has ${neighbours} living neighbour${neighbours === 1 ? "" : "s"}. ${rule}.`;
  };
  const steps = RULES[id].flatMap(([before, after]) => {
    const afters = turnsOf(after);
    return turnsOf(before).map((turned, turn) => ({
      given: framed(turned),
      expected: framed(afters[turn]),
      judged: MIDDLE,
      why: whyOf(before),
    }));
  });
  const open = RULES[id].filter(keepsToItself);

  check(id, rule, { points: 4 }, (tools) => {
    const seeded = tools.sample(strays, open.length).map((stray, index) => {
      const [before, after] = open[index];
      return { given: strewn(before, stray), expected: strewn(after), judged: CENTRE, why: whyOf(before) };
    });
    return surveyIfFails(tools.batch, [id], () =>
      judgeSteps(tools, [...steps, ...seeded], (outcomes) => {
        for (const outcome of outcomes) expectCells(outcome, [outcome.judged], outcome.why);
      }),
    );
  });
}
