import { gradeClass } from "../testing/command";
import { numbers } from "../testing/numbers";
import { COURSE, type Files } from "../testing/workspace";

const EIGHTY_PERCENT = { "ada.ts": numbers({ sum: "function sum(values) { return 0; }" }) };

test.each<[string, number, Files, string[]]>([
  ["a zero", 0, { "empty/": "" }, []],
  ["exactly the minimum", 0, EIGHTY_PERCENT, ["--min-score", "80%"]],
  ["just below the minimum", 1, EIGHTY_PERCENT, ["--min-score", "80.01"]],
  ["no score beside a low one", 3, { "empty/": "", "damaged.zip": "PK" }, ["--min-score", "50"]],
])("%s exits %i", async (_, code, files, flags) => {
  const run = await gradeClass(files, ["--assignment", COURSE, ...flags]);
  expect(run).toMatchObject({ code, stderr: "" });
});
