// A spec means the same whichever compiler takes it.

import { gradeClass } from "../testing/command";
import { numbers } from "../testing/numbers";
import { courseWith } from "../testing/workspace";

const HELPERS = {
  "specs/numbers/inside.ts": `
    import values from "./values.json";
    import { Sign } from "../outside";
    export type Total = number;
    export class Sample { constructor(readonly sign = Sign.Plus) {} values = values; }
    export function expected(): Total { return 3; }`,
  "specs/numbers/values.json": "[1, 2]",
  "specs/outside.ts": "export enum Sign { Plus = 1 }",
};

const SPECS = {
  "types, JSON and files outside its folder": "const total: Total = inside.expected();",
  "strict mode": `
    expect(() => ((Object.freeze({ a: 1 }) as { a: number }).a = 2)).toThrow();
    const total = 3;`,
  "jest.spyOn": `
    jest.spyOn(require("./inside"), "expected").mockReturnValue(4);
    const total = inside.expected() - 1;`,
  "jest.mock, below the imports": `
    jest.mock("./inside", () => ({ ...jest.requireActual("./inside"), expected: () => 4 }));
    const total = inside.expected() - 1;`,
};

test.concurrent.each(Object.keys(SPECS))("a spec can use %s", async (name) => {
  const course = courseWith({
    ...HELPERS,
    "specs/numbers/numbers.spec.ts": `
      import { checksFor } from "plumbline";
      import * as inside from "./inside";
      import { Sample, Total } from "./inside";
      ${SPECS[name]}
      checksFor()("sum", "Sum", { points: 1 }, async ({ student }) => {
        const { sign, values } = new Sample();
        expect(await student.sum(values)).toBe(sign * total);
      });`,
  });
  const files = { "right.js": numbers(), "wrong.js": numbers({ sum: "const sum = (v) => 4;" }) };
  const { results } = await gradeClass(files, ["--assignment", course]);
  expect(results.submissions.map(({ score }) => score)).toEqual([1, 0]);
});
