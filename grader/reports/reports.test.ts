import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { parse } from "csv-parse/sync";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import manifestSchema from "../assignment/assignment.schema.json";
import resultsSchema from "../results/results.schema.json";
import { type Graded, gradeClass } from "../testing/command";
import { testOnUnix } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { COURSE, courseWith } from "../testing/workspace";

const HOSTILE = '=1,"2" ]]> <b>&\x1b[2J\0\ud800\r\n::error::x\n ##[error]y ##vso[task]';
const LITERAL = JSON.stringify(HOSTILE);
const UNRULY = numbers({
  sum: `function sum(values) { console.log(${LITERAL}); throw new Error(${LITERAL}); }`,
});
const FORMULAS = ["+1", "-1", "=1+1", "@x"];
const ESCAPE = "\x1b";

const TENTHS = `
import { checksFor } from "plumbline";
const check = checksFor();
check("greet", "greets", { points: 0.1, calls: "greet", compares: "printed", edgeCases: [["Ada"]] });
check("mean", "averages", { points: 0.2, calls: "mean", edgeCases: [[[1, 3]]] });
check("sum", "adds", { points: 0.4, calls: "sum", edgeCases: [[[1, 2]]] });`;

const textOf = ({ out }: Graded, name: string): string => readFileSync(path.join(out, name), "utf8");
const rowsOf = (run: Graded): Record<string, string>[] =>
  parse(textOf(run, "scores.csv"), { bom: true, columns: true });

function suitesOf(run: Graded) {
  const xml = textOf(run, "junit.xml");
  expect(XMLValidator.validate(xml)).toBe(true);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    isArray: (name) => name === "testsuite",
  });
  return parser.parse(xml).testsuites.testsuite;
}

function expectInert(text: string): void {
  expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(text).not.toMatch(/^\s*::|##\w*\[/m);
}

test.each([manifestSchema, resultsSchema])("the schema of $title is valid draft-07", (schema) => {
  expect(new Ajv().validateSchema(schema)).toBe(true);
});

describe("a class", () => {
  const ids = [...FORMULAS, "O'Neil, Zoë & co", "damaged", "empty", "unruly"];
  let run: Graded;
  beforeAll(async () => {
    const files = {
      "unruly.ts": UNRULY,
      "damaged.zip": "PK",
      "empty/": "",
      "O'Neil, Zoë & co.ts": numbers(),
      ...Object.fromEntries(FORMULAS.map((id) => [`${id}/`, ""])),
    };
    run = await gradeClass(files, ["--assignment", courseWith({ "specs/numbers/numbers.spec.ts": TENTHS })]);
  });

  test("the report is four files, a folder, their checksums and the results to reuse", () => {
    expect(readdirSync(run.out).sort()).toEqual([
      ".plumbline-checksums.json",
      ".plumbline-reuse",
      "index.html",
      "junit.xml",
      "results.json",
      "scores.csv",
      "students",
    ]);
  });

  test("results.json fits its schema, is sorted by id, and has no half characters", () => {
    expect(new Ajv({ allowUnionTypes: true }).validate(resultsSchema, run.results)).toBe(true);
    expect(run.results).toMatchObject({ schemaVersion: 1, assignment: "numbers", seed: 1 });
    expect(run.results.submissions.map(({ id }) => id)).toEqual(ids);
    expect(textOf(run, "results.json")).not.toContain(JSON.stringify("\0\ud800").slice(1, -1));
  });

  test("0.1 and 0.2 make 0.3 in every view", () => {
    expect(run.of("unruly")).toMatchObject({ score: 0.3, maxScore: 0.7 });
    expect(rowsOf(run).at(-1)).toMatchObject({ score: "0.3", maxScore: "0.7", percent: "42.8" });
    expect(suitesOf(run).at(-1).properties.property).toContainEqual({ name: "score", value: "0.3" });
    expect(run.stdout).toMatch(/unruly +0\.3\/0\.7 +sum\n/);
  });

  test("no score is never shown as 0", () => {
    const index = ids.indexOf("damaged");
    expect(rowsOf(run)[index]).toMatchObject({ status: "needs-review", score: "", percent: "", sum: "" });
    expect(rowsOf(run)[index + 1]).toMatchObject({ status: "not-found", score: "0", sum: "0" });
    expect(suitesOf(run)[index]).toMatchObject({ tests: "3", errors: "3", failures: "0" });
    expect(run.stdout).toMatch(/\? damaged +-\/0\.7 +needs-review/);
    expect(run.stdout).toContain("8 submissions, 1 with full marks, mean 0.14 of 0.7, 1 with no score");
  });

  test("ids come back whole, and none is a formula", () => {
    expect(rowsOf(run).map(({ id }) => id)).toEqual(ids.map((id) => (FORMULAS.includes(id) ? `'${id}` : id)));
    expect(suitesOf(run).map(({ name }: { name: string }) => name)).toEqual(ids);
  });

  test("a student's text stays text in junit.xml", () => {
    expect(suitesOf(run).at(-1).testcase[2].failure["#text"]).toContain('=1,"2" ]]> <b>&␛[2J␀');
    expectInert(textOf(run, "junit.xml"));
  });
});

testOnUnix("an id can hold anything", async () => {
  const run = await gradeClass({ 'a"\n::error::\x1b[2J##[x]/': "", "b.ts": numbers() });
  const shown = 'a"␊::error::␛[2J##⁅x]';
  expect([rowsOf(run)[0].id, suitesOf(run)[0].name]).toEqual([shown, shown]);
  expect(run.stdout).toContain(shown);
  expectInert(run.stdout);
});

test("one submission is shown in full, and its text cannot control the terminal", async () => {
  const { stdout } = await gradeClass({ "ada.ts": UNRULY });
  expect(stdout).toMatch(/^✓ 2\/2 +mean is their average/m);
  expect(stdout).toMatch(/^✗ 0\/2 +sum adds the values up[^]*␛\[2J[^]*ada\.ts:2/m);
  expect(stdout).toContain("Score: 8 of 10 (80%)");
  expectInert(stdout);
});

test.each([
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("with %j, colour in a pipe is %s", async (env, isColoured) => {
  const { stdout } = await gradeClass({ "empty/": "" }, ["--assignment", COURSE], { env });
  expect(stdout.includes(ESCAPE)).toBe(isColoured);
});
