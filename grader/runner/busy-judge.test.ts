import { readFileSync } from "node:fs";
import path from "node:path";
import { failedIds, gradeClass } from "../testing/command";
import { numbers } from "../testing/numbers";
import { COURSE, courseWith } from "../testing/workspace";

test("time that a guest spends waiting for a busy judge is not the student's", async () => {
  const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
  const course = courseWith({
    "specs/numbers/assignment.json": JSON.stringify({ ...manifest, limits: { wallSeconds: 0.5 } }),
    // After each request has gone, the judge is held up for longer than it takes to answer.
    "specs/numbers/numbers.spec.ts": `
      import { checksFor } from "plumbline";
      checksFor()("patient", "sum is called many times", { points: 1 }, async ({ student }) => {
        for (let call = 0; call < 12; call++) {
          const answer = student.sum([call]);
          await new Promise((resolve) => setImmediate(resolve));
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
          expect(await answer).toBe(call);
        }
      });`,
  });
  const { of } = await gradeClass({ "right.js": numbers() }, ["--assignment", course]);
  expect(failedIds(of("right"))).toEqual([]);
});
