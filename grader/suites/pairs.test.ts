import { readFileSync } from "node:fs";
import path from "node:path";
import { checkOf, failedIds, grade, gradeClass } from "../testing/command";
import { courseFrom } from "../testing/from-solution";
import { testWithJdk } from "../testing/jdk";
import { makeKit, searchIn } from "../testing/kit";
import { type Files, folderWith, inFolders, writeFiles } from "../testing/workspace";

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const PAIRS = {
  "1.in": "1 2",
  "1.out": "Sum:\u00a03\n",
  "input_b.txt": "\ufeff5 5\r\n",
  "output_b.txt": utf16("Sum: 10 \r\n\r\n"),
  "secret/10.in": "70707 1\n",
  "secret/10.ans": "Sum: 70708",
};
const sum = (print = '"Sum: " + (a + b)') =>
  `const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);\nconsole.log(${print});`;
const JAVA = `import java.util.*; public class Lab { public static void main(String[] x) { Scanner s = new Scanner(System.in); System.out.println("Sum: " + (s.nextInt() + s.nextInt())); } }`;

function assignment(pairs: object, files: Files): string {
  return folderWith({
    "assignment.json": JSON.stringify({ schemaVersion: 1, name: "lab", pairs }),
    ...files,
  });
}

testWithJdk("pairs alone grade a program in any language, however their files were saved", async () => {
  const course = await courseFrom(PAIRS);
  expect([course.code, course.stdout]).toEqual([0, expect.stringContaining("There are 3 pairs")]);
  const { of, out } = await course.grade({
    script: { "sum.js": sum() },
    withHelper: { "run.js": sum('require("./text").label + (a + b)'), "text.js": 'exports.label = "Sum: ";' },
    java: { "Lab.java": JAVA },
    wrong: { "Main.js": sum('"Sum: " + a * b') },
    silent: { "Main.ts": "export function main() {}" },
  });
  expect(["script", "withHelper", "java", "wrong", "silent"].map((id) => of(id).score)).toEqual([
    3, 3, 3, 0, 0,
  ]);
  expect(["script", "java"].flatMap((id) => of(id).flags ?? [])).toEqual([]);
  const { message, evidence } = checkOf(of("wrong"), "1");
  expect(message).toBe('The program: in line 1 it should print "3", but prints "2".');
  expect(evidence!.figures!.map(({ label, lines }) => [label, ...lines])).toEqual([
    ["typed", "1 2"],
    ["expected", "Sum: 3"],
    ["actual", "Sum: 2"],
  ]);
  expect(readFileSync(path.join(out, "students/wrong.html"), "utf8")).not.toContain("70707");

  const { kit } = await makeKit(["lab"], { cwd: course.folder });
  expect(searchIn(kit)("70707")).toEqual([]);
  const checked = await gradeClass(inFolders({ ada: { "sum.js": sum() } }), ["--assignment", kit]);
  expect([checked.of("ada").score, checked.results.leftOutOfKit]).toEqual([2, { checks: 1, points: 1 }]);
  expect(
    (await grade(["gradescope", "lab", "--out", path.join(folderWith(), "a.zip")], { cwd: course.folder }))
      .code,
  ).toBe(0);
});

test("a reference must pass the pairs", async () => {
  const right = await courseFrom({ ...PAIRS, "adder.js": sum() });
  expect(right.stdout).toContain("a program, adder,");
  expect((await grade(["verify", "lab", "--seeds", "1"], { cwd: right.folder })).stdout).toContain(
    "The reference gets full marks",
  );

  const wrong = await courseFrom({ ...PAIRS, "adder.js": sum("a") });
  const run = await grade([folderWith({ "Main.js": sum() }), "--assignment", wrong.folder]);
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("The reference fails its own check 1")]);
});

test("a pair can have arguments, files, points and its own matching", async () => {
  const folder = assignment(
    {
      "*": { points: 2 },
      loose: { points: 0.5, ignoreCase: true, anyText: "…" },
      shape: { regex: true },
      old: { omit: true },
    },
    {
      "echo.args": 'a.txt "two words"\r\n',
      "echo.files/a.txt": "inside",
      "echo.out": "inside two words",
      ...{ "loose.in": "", "loose.out": "…\nBYE", "shape.in": "", "shape.out": "^Hi \\d+$", "old.in": "" },
    },
  );
  const program = `const [name, word] = process.argv.slice(2);
    console.log(name ? require("fs").readFileSync(name, "utf8") + " " + word : "Hi 42\\nbye");`;
  const { of } = await gradeClass(
    inFolders({ right: { "Main.js": program }, wrong: { "Main.js": 'console.log("Hi x\\nBye")' } }),
    ["--assignment", folder],
  );
  expect([of("right").score, of("right").maxScore, failedIds(of("wrong"))]).toEqual([
    4.5,
    4.5,
    ["echo", "shape"],
  ]);
});

test("a hidden pair keeps its data and its prompts to itself, and init makes room for a long output", async () => {
  const long = "cafe\u0301\n".repeat(200_000);
  const course = await courseFrom({
    ...{ "1.in": "a.txt", "1.out": `${long}\x1a`, "a.txt": "200000" },
    ...{ "test_hidden_2.in": "exam.txt", "test_hidden_2.out": "Psst café", "exam.txt": "1 TOPSECRET" },
  });
  const manifest = JSON.parse(course.read("specs/lab/assignment.json"));
  manifest.pairs["*"].anyText = "Psst";
  writeFiles(course.folder, { "specs/lab/assignment.json": JSON.stringify(manifest) });
  const program = `const read = (name) => require("fs").readFileSync(name, "utf8");
    console.log("café\\n".repeat(parseInt(read(read(0).trim()))));`;
  expect((await course.grade({ ada: { "Main.js": program } })).of("ada").score).toBe(2);
  const { kit } = await makeKit(["lab"], { cwd: course.folder });
  expect(["TOPSECRET", "Psst"].flatMap((text) => searchIn(kit)(text))).toEqual([]);
});

test.each<[object, Files, string]>([
  [{}, { "1.in": "", "1.out": Buffer.from("café", "latin1") }, "1.out has letters that are not in UTF-8"],
  [{}, { "1.in": "", "1.out": "a".repeat(1_100_000) }, "its expected output is over 1024 KB"],
  [{ "*": { anyText: "b" } }, { "1.in": "", "1.out": "a" }, 'no expected output that it applies to has "b"'],
  [{}, { "1.in": "", "1.out": "a", "2.in": "" }, "2.in has no file of expected output"],
  [{}, { "1.in": "", "1.out": "a", "1.ans": "b" }, "1.ans and 1.out are for the same pair"],
  [{}, { "notes.txt": "" }, "has no pairs"],
  [{ secret: { hidden: true } }, { "1.in": "", "1.out": "a" }, 'no pair has the name "secret"'],
  [{ ignoreCase: true }, { "1.in": "", "1.out": "a" }, 'as in "pairs": { "*"'],
  [
    { "*": { anyText: "a" } },
    { "1.in": "", "1.out": "a" },
    "nothing of its expected output is left to compare",
  ],
])("bad pairs are refused: case %#", async (pairs, files, message) => {
  const run = await grade([folderWith({ "Main.js": "" }), "--assignment", assignment(pairs, files)]);
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a check of the reference's output takes the same matching", async () => {
  const game = (greeting: string, prompt: string, verdict = 'n > 5 ? "Too high" : "Too low"') => ({
    "Main.ts": `export function main() { console.log("${greeting}");
      for (const n of require("fs").readFileSync(0, "utf8").trim().split("\\n").map(Number)) { process.stdout.write("${prompt}"); console.log(${verdict}); } }`,
  });
  const course = await courseFrom({
    "Main.ts": `${game("Welcome!", "Guess: ")["Main.ts"]}\nexport const LIMIT = 5;`,
  });
  const options = 'points: 1, calls: "main", edgeCases: [{ input: [9, 1, 2] }]';
  course.setChecks(`check("any", "a", { ${options}, anyText: ["Welcome!", "Guess:"], ignoreCase: true });
    check("pattern", "b", { ${options}, pattern: /too (high|low)/i, ignoreCase: true });`);
  const { of } = await course.grade({
    own: game("Hi.\\nPlay with me", "Number?\\n", 'n > 5 ? "TOO HIGH" : "too low"'),
    swapped: game("Hi", "> ", 'n < 5 ? "Too high" : "Too low"'),
  });
  expect([of("own").score, of("swapped").score]).toEqual([2, 0]);
});
