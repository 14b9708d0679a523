// A submission that throws, exits or loops gets its row and its reason, and loses only what it must.

import { checkOf, failedIds, type Graded, gradeClass } from "../testing/command";
import { FULL_MARKS, numbers, SPIN } from "../testing/numbers";

const ALL = ["signatures", "sum", "mean", "reverse", "greet", "rolls"];

const ENDINGS: Record<string, [source: string, lost: string[], message: RegExp]> = {
  throws: [
    numbers({ sum: 'function sum(v) { throw new RangeError("no"); }' }),
    ["sum"],
    /^sum\(\[\]\) threw at throws\.js:2: RangeError: no$/,
  ],
  "throws-text": [numbers({ sum: 'function sum(v) { throw "no"; }' }), ["sum"], /^sum\(\[\]\) threw: 'no'$/],
  rejects: [
    numbers({ reverse: "async function reverse(v) { await 0; null.x; }" }),
    ["reverse"],
    /threw at rejects\.js:4: TypeError/,
  ],
  "throws-while-loading": [
    numbers({ after: "missing();" }),
    ALL,
    /^While loading, Numbers threw at .*:7: ReferenceError/,
  ],
  exits: [
    numbers({ sum: "function sum(v) { try { process.exit(0); } finally { return 0; } }" }),
    ["sum"],
    /^sum\(\[\]\) exited the program at exits\.js:2, with status 0/,
  ],
  "exits-while-loading": [numbers({ after: "process.exit(0);" }), ALL, /^While loading, Numbers exited/],
  loops: [
    numbers({ greet: `function greet(name) { if (name === "Grace") ${SPIN} console.log("Hello, Ada!"); }` }),
    ["greet"],
    /^greet\("Grace"\) timed out/,
  ],
  "loops-while-loading": [numbers({ after: SPIN }), ALL, /^While loading, Numbers timed out/],
  "loops-after-a-wrong-answer": [
    numbers({ sum: `function sum(v) { if (v.length > 3) ${SPIN} return 1; }` }),
    ["sum"],
    /^sum\(\[\]\): the result should be 0/,
  ],
  recurses: [
    numbers({ sum: "function sum(v) { return 1 + sum(v); }" }),
    ["sum"],
    /Maximum call stack size exceeded \(a recursion that never ends\?\)$/,
  ],
  "never-pauses": [
    numbers({
      main: 'function main() { for (let i = 0; i < 1e7; i++) console.log("You rolled 1"); }',
      after: "main();",
    }),
    ["rolls"],
    /printed more than 1024 KB.*only Utility\.pause counts as a pause/,
  ],
  "animates-at-the-top-level": [
    numbers({ main: "for (let i = 0; i < 1e9; i++) Utility.pause(1);" }),
    ["rolls"],
    /^main is missing/,
  ],
};

let graded: Graded;

beforeAll(async () => {
  graded = await gradeClass({
    ...Object.fromEntries(Object.entries(ENDINGS).map(([name, [text]]) => [`${name}.js`, text])),
    "well-behaved.js": numbers(),
  });
});

test.each(Object.keys(ENDINGS))("%s", (name) => {
  const [, lost, message] = ENDINGS[name];
  const row = graded.of(name);
  expect({ status: row.status, maxScore: row.maxScore, lost: failedIds(row) }).toEqual({
    status: "graded",
    maxScore: FULL_MARKS,
    lost,
  });
  for (const id of lost) expect(checkOf(row, id).message).toMatch(message);
});

test("the rest of the class is graded, and the run succeeds", () => {
  expect([graded.of("well-behaved").score, graded.code]).toEqual([FULL_MARKS, 0]);
});
