import { readFileSync } from "node:fs";
import path from "node:path";
import { zip } from "../testing/archives";
import { type Graded, gradeClass, gradeToReport } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { courseWith, type Files, folderWith } from "../testing/workspace";

const REFERENCE = "export const twice = (n) => n + n;\n";
const RIGHT = "export function twice(n) { return 2 * n; }\n";
const WRONG = "export function twice(n) { return 3 * n; }\n";
const STARTER = "export function twice(n) { return NaN; }\n";
const TYPED_STARTER = "export function twice(n: number): number { return -1000; }\n";
const compiled = (body: string) =>
  `export function twice(n) { ${body} }\n//# sourceMappingURL=TwiceIt.js.map`;
const JAVA_STARTER = "public class TwiceIt { public static int twice(int n) { return -1000; } }\n";

const manifest = (name: string, module: string) =>
  JSON.stringify({
    schemaVersion: 1,
    name,
    modules: { [module]: { "static int twice(int n)": "Doubles it." } },
  });
const java = (name: string) => `public class ${name} { public static int twice(int n) { return 2 * n; } }`;

const course = courseWith({
  "specs/twice/assignment.json": manifest("twice", "TwiceIt"),
  "specs/twice/twice.spec.ts": `import { checksFor } from "plumbline";
    checksFor()("twice", "twice doubles", { points: 5, calls: "twice" });`,
  "reference/twice/TwiceIt.js": REFERENCE,
  "fixtures/starters/twice/TwiceIt.js": STARTER,
  "fixtures/starters/twice/TwiceIt.ts": TYPED_STARTER,
  "fixtures/starters/twice/TwiceIt.java": JAVA_STARTER,
  "fixtures/starters/twice/example.js": "export const twice = (n) => n << 1;",
  "specs/by-loop/assignment.json": manifest("by-loop", "TwiceByLoop"),
  "specs/again/assignment.json": manifest("again", "TwiceIt_2"),
  "specs/program/assignment.json": manifest("program", "Main"),
});

const ASSIGNMENT = path.join(course, "specs/twice");

/** The files, the score or else the status, and the kinds of its flags. */
type Row = [Files, number | string, ...string[]];

const IN_JAVASCRIPT: Record<string, Row> = {
  "kebab-case": [{ "twice-it.js": RIGHT, "other.js": WRONG }, 5],
  "snake-case": [{ "twice_it (2).js": RIGHT, "other.js": WRONG }, 5],
  "index-of-folder": [{ "twice-it/index.js": RIGHT, "other.js": WRONG }, 5],
  notepad: [{ "TwiceIt.js.txt": RIGHT, "other.js": WRONG }, 5],

  "starter-alone": [{ "TwiceIt.js": STARTER, "TwiceIt.md": "The handout." }, 0],
  "starter-and-final": [{ "TwiceIt.js": STARTER, "TwiceIt_final.js": RIGHT }, 5, "other-file"],
  "starter-and-final-like-the-reference": [
    { "TwiceIt.js": STARTER, "TwiceIt_final.js": REFERENCE },
    5,
    "other-file",
  ],
  "signed-starter-and-work": [{ "TwiceIt.js": `// Ada\n${STARTER}`, "work.js": RIGHT }, 5, "other-file"],
  "starter-and-zip": [{ "TwiceIt.js": STARTER, "work.zip": zip({ "TwiceIt.js": RIGHT }) }, 5],
  "starters-and-zip": [
    { "TwiceIt.js": STARTER, "TwiceIt.java": JAVA_STARTER, "work.zip": zip({ "hw/TwiceIt.js": RIGHT }) },
    5,
  ],
  "compiled-starter-and-final": [
    { "TwiceIt.ts": TYPED_STARTER, "TwiceIt.js": compiled("return -1000;"), "final.ts": RIGHT },
    5,
    "other-file",
  ],
  "work-in-the-compiled-starter": [
    { "TwiceIt.ts": TYPED_STARTER, "TwiceIt.js": compiled("return 2 * n;") },
    5,
  ],
  "starter-and-its-zip": [{ "TwiceIt.js": STARTER, "starter.zip": zip({ "TwiceIt.js": STARTER }) }, 0],
  "tester-and-zip": [{ "try.js": "console.log(1);", "work.zip": zip({ "TwiceIt.js": RIGHT }) }, 5],
  "starter-and-two-others": [{ "TwiceIt.js": STARTER, "a.js": RIGHT, "b.js": WRONG }, "needs-review"],
  "starter-and-rich-text": [{ "TwiceIt.js": STARTER, "TwiceIt.js.rtf": "{\\rtf1}" }, "needs-review"],

  "wrong-and-other": [{ "TwiceIt.js": WRONG, "other.js": RIGHT }, 0, "passed-over"],
  "broken-and-other": [{ "TwiceIt.js": "let x = ;", "other.js": RIGHT }, "not-compiled", "passed-over"],
  "scratch-and-other": [{ "TwiceIt.js": 'console.log("hello");', "other.js": RIGHT }, 0, "passed-over"],
  "scratch-alone": [{ "TwiceIt.js": 'console.log("hello");' }, 0, "other-work"],
  "broken-and-copy": [{ "TwiceIt.js": "let x = ;", "TwiceIt copy.js": RIGHT }, "needs-review"],
  "broken-and-backup": [{ "TwiceIt.js": "let x = ;", "old/TwiceIt.js": RIGHT }, "needs-review"],
  "broken-and-shallower-backup": [
    { "hw/src/TwiceIt.js": "let x = ;", "old/TwiceIt.js": RIGHT },
    "needs-review",
  ],
  "broken-other-work": [{ "TwiceIt.js": "let x = ;" }, "not-compiled", "other-work"],
  driver: [{ "TwiceIt.js": 'import "./src/TwiceIt.js";', "src/TwiceIt.js": RIGHT }, 5],
  "empty-and-other": [{ "TwiceIt.js": "", "other.js": RIGHT }, "needs-review"],

  "another-name": [{ "work.js": RIGHT }, 5, "other-file"],
  "named-solution": [{ "solution.js": RIGHT }, 5, "other-file"],
  "named-my-solution": [{ "MySolution.js": RIGHT }, 5, "other-file"],
  "starter-and-solution-zip": [{ "TwiceIt.js": STARTER, "solution.zip": zip({ "TwiceIt.js": RIGHT }) }, 5],
  "named-main": [{ "Main.js": RIGHT }, 5, "other-file"],
  "another-exercise": [{ "twice-by-loop.js": RIGHT }, "not-found"],
  "numbered-exercise": [{ "TwiceIt_2.js": RIGHT }, "not-found"],
  "both-exercises": [{ "TwiceIt.js": RIGHT, "TwiceIt_2.js": WRONG }, 5],
  "starter-and-another-exercise": [{ "TwiceIt.js": STARTER, "TwiceByLoop.js": RIGHT }, 0],

  "solution-folder": [{ "solution/twice-solution.js": RIGHT }, "needs-review"],
  "solution-in-name": [{ "twiceItSolution.js": RIGHT }, "needs-review"],
  "reference-renamed": [{ "extras/done.js": `// Ours.\n${REFERENCE}` }, "needs-review"],
  "reference-in-solution-folder": [{ "solutions/TwiceIt.js": REFERENCE }, "needs-review"],
  "starter-and-solution": [{ "TwiceIt.js": STARTER, "solution/TwiceIt.js": RIGHT }, "needs-review"],
  "courses-example": [{ "example.js": "export const twice = (n) => n << 1;" }, "needs-review"],
  "own-folder-named-solution": [{ "solution/TwiceIt.js": RIGHT }, 5],
  "same-as-the-reference": [{ "TwiceIt.js": REFERENCE }, 5],

  "starter-and-document": [{ "TwiceIt.js": STARTER, "TwiceIt_final.docx": "PK" }, "needs-review"],
  "rich-text": [{ "TwiceIt.js.rtf": "{\\rtf1}" }, "needs-review"],
  "document-under-another-name": [{ "lab3.java.docx": "PK" }, "needs-review"],
};

const IN_JAVA: Record<string, Row> = {
  "java-starter-and-final": [
    { "TwiceIt.java": JAVA_STARTER, "TwiceIt_final.java": java("TwiceIt") },
    5,
    "other-file",
  ],
  "java-broken-and-other": [
    { "TwiceIt.java": "public class TwiceIt { int x = ; }", "Other.java": java("Other") },
    "not-compiled",
    "passed-over",
  ],
  "java-template-and-other": [
    {
      "TwiceIt.java": "public class TwiceIt { public static void main(String[] args) {} }",
      "Other.java": java("Other"),
    },
    0,
    "passed-over",
  ],
  "java-missing": [{ "Other.java": java("Other") }, 5, "other-file"],
  "java-another-exercise": [{ "TwiceByLoop.java": java("TwiceByLoop") }, "not-found"],
  "java-jar": [{ "hw.jar": zip({ "TwiceIt.java": java("TwiceIt"), "TwiceIt.class": "\xca\xfe" }) }, 5],
};

let run: Graded;
beforeAll(async () => {
  const inFolders = Object.entries({ ...IN_JAVASCRIPT, ...IN_JAVA }).flatMap(([id, [files]]) =>
    Object.entries(files).map(([name, content]) => [`${id}/${name}`, content]),
  );
  run = await gradeClass({ ...Object.fromEntries(inFolders), "ada.js": REFERENCE }, [
    "--assignment",
    ASSIGNMENT,
  ]);
});

for (const [id, [, outcome, ...kinds]] of Object.entries({ ...IN_JAVASCRIPT, ...IN_JAVA })) {
  (id in IN_JAVA ? testWithJdk : test)(`${id} gets ${[outcome, ...kinds].join(", ")}`, async () => {
    const { status, score, flags = [] } = run.of(id);
    expect([status === "graded" ? score : status, ...flags.map(({ kind }) => kind)]).toEqual([
      outcome,
      ...kinds,
    ]);
  });
}

test("a file that is a submission by itself may have any name", () => {
  expect(run.of("ada").score).toBe(5);
  expect(run.of("ada").flags).toBeUndefined();
});

testWithJdk("a file that is named without the helper beside it gets no zero", async () => {
  const folder = folderWith({
    "ada/TwiceIt.js": 'export { twice } from "./helper.js";',
    "ada/helper.js": RIGHT,
    "bob/TwiceIt.java": "public class TwiceIt { public static int twice(int n) { return Helper.twice(n); } }",
    "bob/Helper.java": java("Helper"),
    "eve/TwiceIt.js": 'export { twice } from "./absent.js";',
    "eve/helper.js": RIGHT,
  });
  const { of } = await gradeToReport([path.join(folder, "*/TwiceIt.*"), "--assignment", ASSIGNMENT]);
  expect(["ada", "bob", "eve"].map((id) => of(id).status)).toEqual([
    "needs-review",
    "needs-review",
    "not-compiled",
  ]);
  expect(of("ada").message).toBe(
    "TwiceIt.js needs helper.js, which is next to it. Grade its folder, not the one file.",
  );
});

test("the student is told which file was graded", () => {
  expect(run.of("starter-and-final").notes).toEqual([
    "The untouched starter was left aside: TwiceIt.js.",
    "TwiceIt_final.js was graded as the module TwiceIt.",
  ]);
  expect(run.of("scratch-and-other").notes).toEqual(["TwiceIt.js was graded rather than other.js."]);
});

test("the terminal and the class's table mark a submission of which another file was graded", () => {
  const rows = readFileSync(path.join(run.out, "index.html"), "utf8").split("<tr");
  const rowsOf = (id: string) => [
    run.stdout.split("\n").find((line) => line.includes(` ${id} `)),
    rows.find((row) => row.includes('scope="row"') && row.includes(`/${id}.html`)),
  ];
  for (const row of rowsOf("another-name")) expect(row).toContain("another file graded");
  for (const row of rowsOf("scratch-and-other")) expect(row).toContain("work in another file");
  for (const row of rowsOf("kebab-case")) expect(row).not.toContain("another file");
});
