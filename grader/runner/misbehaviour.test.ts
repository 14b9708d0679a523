// A submission that throws, exits, loops or hoards gets its row and its reason, and loses only what it must.

import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { MISBEHAVIOURS } from "../../fixtures/tests/course/misbehaviours";
import { checkOf, failedIds, gradeClass } from "../testing/command";
import { once } from "../common/once";
import { LEVELS } from "../testing/needs";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { COURSE, courseWith } from "../testing/workspace";

const CLASS = {
  ...Object.fromEntries(
    Object.entries(MISBEHAVIOURS).map(([name, [changes]]) => [`${name}.js`, numbers(changes)]),
  ),
  "well-behaved.js": numbers(),
};

// Half the usual limits, since so many run into them.
const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
const course = courseWith({
  "specs/numbers/assignment.json": JSON.stringify({ ...manifest, limits: { cpuSeconds: 1, memoryMB: 128 } }),
});

describe.each(LEVELS)("at the %s level", (level, test) => {
  const graded = once(() => gradeClass(CLASS, ["--assignment", course, "--isolation", level]));

  for (const [name, [, lost, message]] of Object.entries(MISBEHAVIOURS)) {
    test(name, async () => {
      const row = (await graded()).of(name);
      expect({ ...row, lost: failedIds(row) }).toMatchObject({
        status: "graded",
        maxScore: FULL_MARKS,
        lost,
      });
      for (const id of lost) expect(checkOf(row, id).message).toMatch(message);
    });
  }

  test("the rest of the class is graded, and the report stays small", async () => {
    const { of, code, results, out } = await graded();
    expect([of("well-behaved").score, code, results.isolation]).toEqual([FULL_MARKS, 0, level]);
    expect(statSync(path.join(out, "results.json")).size).toBeLessThan(200_000);
  });

  test("output that was cut says so", async () => {
    const { evidence } = checkOf((await graded()).of("prints-without-end"), "greet");
    expect(evidence.printed).toMatch(/^Hello\nHello\n.*\[the rest is cut\]$/s);
  });
});
