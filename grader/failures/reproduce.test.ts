// What a failure shows: a call that runs when pasted, the difference made visible, and the student's own source.

import { readFileSync } from "node:fs";
import path from "node:path";
import { transformSync } from "esbuild";
import { XMLParser } from "fast-xml-parser";
import { once } from "../common/once";
import { findJava } from "../languages/java/jdk";
import { checkOf, gradeClass, start } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { folderWith } from "../testing/workspace";

const AWKWARD = `"'\\\t\u00a0\u200bé`;
const LONG = Array.from({ length: 700 }, (_, index) => index);

const course = folderWith({
  "specs/echo/assignment.json": JSON.stringify({
    schemaVersion: 1,
    name: "echo",
    modules: {
      Echo: {
        "static int size(String text, char mark, double[] numbers)": "",
        "static void mark(char[][] grid, char sign)": "",
        "static int last(int[] values)": "",
        "static void say(String text)": "",
      },
    },
  }),
  "specs/echo/echo.spec.ts": `
    import { checksFor } from "plumbline";
    const check = checksFor();
    check("size", "size", { points: 1, calls: "size", edgeCases: [[${JSON.stringify(AWKWARD)}, "'", [NaN, -Infinity, 3e9, 0.5]]] });
    check("mark", "mark", { points: 1, calls: "mark", edgeCases: [[[[..."a\\"b"], [..."c\\\\d"]], '"']] });
    check("last", "last", { points: 1, calls: "last", edgeCases: [[${JSON.stringify(LONG)}]] });
    check("huge", "huge", { points: 1, calls: "last", edgeCases: [[Array.from({ length: 9000 }, (_, i) => i)]] });
    check("say", "say", { points: 1, calls: "say", compares: "printed", edgeCases: [["a b"]] });`,
  "reference/echo/Echo.ts": `
    export const size = () => 0;
    export function mark(grid, sign) { grid[0][0] = sign; }
    export const last = (values) => values.at(-1);
    export const say = (text) => console.log(text);`,
});

const BODIES = {
  size: [
    "text, mark, numbers",
    "return text.length + mark.charCodeAt(0) + text.charCodeAt(4) + numbers.length;",
  ],
  mark: ["grid, sign", "grid[1][2] = sign;"],
  last: ["values", "return values.length;"],
  say: ["text", 'console.log(text + " ");'],
};
const each = (write, glue = "\n") =>
  Object.entries(BODIES)
    .map(([name, [parameters, body]]) => write(name, `(${parameters})`, `{\n  ${body}\n}`))
    .join(glue);
const SHAPES = {
  "functions.ts": each((name, head, body) => `export function ${name}${head} ${body}`),
  "arrows.js": each((name, head, body) => `const ${name} = ${head} => ${body};`),
  "statics.ts": `class Echo {\n${each((name, head, body) => `static ${name}${head} ${body}`)}\n}`,
  "instance.js": `class Echo {\n${each((name, head, body) => `${name}${head} ${body}`)}\n}`,
  "object.js": `const echo = {\n${each((name, head, body) => `${name}${head} ${body}`, ",\n")}\n};`,
  "assigned.js": each((name, head, body) => `exports.${name} = function ${head} ${body};`),
  "namespace.ts": `export namespace Echo {\n${each((name, head, body) => `export function ${name}${head} ${body}`)}\n}`,
};
const javaWith = (main) => `public class Echo {
  public static int size(String text, char mark, double[] numbers) {
    return text.length() + mark + text.charAt(4) + numbers.length;
  }
  public static void mark(char[][] grid, char sign) { grid[1][2] = sign; }
  public static int last(int[] values) { return values.length; }
  public static void say(String text) { System.out.println(text.replace(' ', '\\u00a0')); }
  public static void main(String[] args) {
${main}
    char[][] grid = null;
  }
}`;
const ACTUAL = `${AWKWARD.length + 39 + 0xa0 + 4}\na"b\nc\\"\n700\n`;

const graded = once(() =>
  gradeClass(
    {
      ...SHAPES,
      "in-java/Echo.java": javaWith(""),
      "throws.js": `${"// a comment\n".repeat(9)}function last(values) {\n  return values.a.b;\n}`,
      "unclosed.js": `${SHAPES["arrows.js"]}\nlet x = ;`,
    },
    ["--assignment", course],
  ),
);
const callsOf = async (id) => {
  const submission = (await graded()).of(id);
  return ["size", "mark", "last"].map((check) => checkOf(submission, check).evidence.call).join("\n");
};

const asText = async (id) => {
  const xml = readFileSync(path.join((await graded()).out, "junit.xml"), "utf8");
  const { testsuite } = new XMLParser({ ignoreAttributes: false }).parse(xml).testsuites;
  return testsuite.find((suite) => suite["@_name"] === id).testcase.at(-1).failure["#text"];
};

test.each(Object.entries(SHAPES))(
  "the calls, pasted into %s, show what the grader saw",
  async (file, source) => {
    const pasted = `${source}\nconst grid = 0;\n${await callsOf(path.parse(file).name)}`;
    const { code } = transformSync(pasted, { loader: file.endsWith("ts") ? "ts" : "js", format: "cjs" });
    const cwd = folderWith({ "pasted.cjs": code });
    expect(await start(process.execPath, ["pasted.cjs"], { cwd }).ended).toEqual({
      code: 0,
      stdout: ACTUAL,
      stderr: "",
    });
  },
);

testWithJdk("so do the calls in Java, pasted into main", async () => {
  const cwd = folderWith({ "Echo.java": javaWith(await callsOf("in-java")) });
  const run = await start(findJava(), ["-Dfile.encoding=UTF-8", "Echo.java"], { cwd }).ended;
  expect(run).toEqual({ code: 0, stdout: ACTUAL, stderr: "" });
  expect(checkOf((await graded()).of("in-java"), "mark").message).toBe(
    `mark(grid, '"'): grid[0][0] should be '"', but is 'a'.`,
  );
});

test("a call too long to paste is left out, and its figure says what was cut", async () => {
  const { evidence } = checkOf((await graded()).of("arrows"), "huge");
  expect(evidence).not.toHaveProperty("call");
  expect(evidence.figures[0].lines[0]).toMatch(/… \[\d+ more characters cut\]$/);
});

test("a trailing space is pointed at, and can be seen", async () => {
  expect(await asText("arrows")).toMatch(/│a b│< +│a b·│</);
});

testWithJdk("so can a space that is not the usual one", async () => {
  const text = await asText("in-java");
  expect(text).toContain('should print a space, but prints "\\u00a0" (U+00A0)');
  expect(text).toMatch(/│a·b│< +│a⍽b│</);
});

test("a wrong answer comes with the method's source, and an exception with the lines around it", async () => {
  const { of } = await graded();
  expect(checkOf(of("functions"), "mark").evidence.source).toEqual({
    file: "functions.ts",
    firstLine: 4,
    lines: ["export function mark(grid, sign) {", "  grid[1][2] = sign;", "}"],
  });
  const { source } = checkOf(of("throws"), "last").evidence;
  expect(source.failingLine).toBe(11);
  expect(source.lines[source.failingLine - source.firstLine]).toBe("  return values.a.b;");
});

testWithJdk("a Java method's source ends at its brace", async () => {
  const { source } = checkOf((await graded()).of("in-java"), "size").evidence;
  expect([source.firstLine, source.lines.length, source.lines.at(-1)]).toEqual([2, 3, "  }"]);
});

test("a syntax error is one message, with its line", async () => {
  const { status, source, checks } = (await graded()).of("unclosed");
  expect(status).toBe("not-compiled");
  expect(source.lines[source.failingLine - source.firstLine]).toBe("let x = ;");
  expect(checks.filter(({ hint, evidence }) => hint ?? evidence)).toEqual([]);
});
