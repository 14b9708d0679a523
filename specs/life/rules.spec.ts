import { check } from "./check";
import { diagnoseIfFails } from "./diagnose";
import { aroundMiddle, MIDDLE, type Rule, RULES } from "./examples";
import { expectCells, judgeSteps, noiseBits } from "./generations";
import { framed, turnsOf } from "./grids";
import { CENTRE, staysInsideSquare, withNoise } from "./noise";
import type { Pattern } from "./patterns";

checkRule("birth", "A dead cell comes to life with exactly three living neighbours");
checkRule("survival", "A living cell survives with two or three living neighbours");
checkRule("loneliness", "A living cell dies with fewer than two living neighbours");
checkRule("overcrowding", "A living cell dies with more than three living neighbours");

/** The grids are square, and the judged cell is far from the edge. The check "edges" covers other shapes. */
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
  const open = RULES[id].filter(staysInsideSquare);

  check(id, rule, { points: 4 }, (tools) => {
    const seeded = tools.sample(noiseBits, open.length).map((noise, index) => {
      const [before, after] = open[index];
      return {
        given: withNoise(before, noise),
        expected: withNoise(after),
        judged: CENTRE,
        why: whyOf(before),
      };
    });
    return diagnoseIfFails(tools.batch, [id], () =>
      judgeSteps(tools, [...steps, ...seeded], (outcomes) => {
        for (const outcome of outcomes) expectCells(outcome, [outcome.judged], outcome.why);
      }),
    );
  });
}
