// Source that a compiler cannot finish must cost no classmate anything, and is no zero.

import { gradeClass } from "../testing/command";
import { once } from "../common/once";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { COURSE } from "../testing/workspace";

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

// Each line takes the type checker a fraction of a second, so it ends by itself within minutes.
const SLOW_TYPES = `type D = 0|1|2|3|4|5|6|7|8|9;\n${times(600, (i) => `const v${i}: \`${i}-\${D}\${D}\${D}\${D}\${0|1|2|3|4|5|6|7|8}\` = "${i}-00000";`)}`;

const graded = once(() =>
  gradeClass(
    {
      "a-nests-too-deep.ts": numbers({ after: `const x = ${"(".repeat(50_000)}1${")".repeat(50_000)};` }),
      "b-doubles-an-enum.ts": numbers({
        after: `enum E { A0 = "x", ${times(30, (i) => `A${i + 1} = A${i} + A${i},`)} }`,
      }),
      "c-slow-types.ts": numbers({ sum: "const sum = (v) => v.no.such;", after: SLOW_TYPES }),
      "d-has-an-enum.ts": numbers({ after: 'enum Colour { Red = "r" } const red = Colour.Red;' }),
    },
    ["--assignment", COURSE, "--jobs", "2"],
  ),
);

test.each(["a-nests-too-deep", "b-doubles-an-enum"])("%s is left to a person", async (id) => {
  expect((await graded()).of(id)).toMatchObject({ status: "grader-error", score: null });
});

test("types that are too slow to check cost only their notes", async () => {
  expect((await graded()).of("c-slow-types")).toMatchObject({
    score: FULL_MARKS - 2,
    notes: expect.arrayContaining(["Its types were too much work to check."]),
  });
});

test("a classmate who shared their worker is graded as usual", async () => {
  expect((await graded()).of("d-has-an-enum").score).toBe(FULL_MARKS);
});
