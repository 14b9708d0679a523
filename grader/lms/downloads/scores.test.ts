import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { type Graded, gradeToReport } from "../../testing/command";
import { javaNumbers, sumAs } from "../../testing/java-numbers";
import { testWithJdk } from "../../testing/jdk";
import { FULL_MARKS, IMPORT_UTILITY, numbers } from "../../testing/numbers";
import { COURSE, type Files, folderWith } from "../../testing/workspace";

const UUID = "0f8fad5b-d9cb-469f-a165-70867728950e";
const HELPER = "export function total(values) { return values.reduce((a, b) => a + b, 0); }";
const WRONG_HELPER = "export function total(values) { return -1; }";

const importing = (name: string): string =>
  numbers({
    before: `${IMPORT_UTILITY} import { total } from "./${name}";`,
    sum: "function sum(values) { return total(values); }",
  });
const zip = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

/** What each student uploaded. Their user ids count from 100. */
const UPLOADS = {
  plain: { "Numbers.ts": numbers() },
  renamed: { "Numbers-2.ts": importing("Helper"), "Helper-1.ts": HELPER },
  often: { [`Numbers-${UUID}.ts`]: importing("Helper"), [`Helper-${UUID}.ts`]: HELPER },
  ownnumber: { "Numbers.ts": importing("step-1"), "step-1.ts": HELPER, "step-2.ts": WRONG_HELPER },
  bothnumbers: { "Numbers.ts": importing("step-1"), "step-1-1.ts": HELPER },
  zipped: { "project-1.zip": zip({ "project/src/Numbers.ts": numbers() }) },
  provided: { "work.zip": zip({ "Numbers.ts": numbers() }), "Utility.ts": "" },
  remark: { "Numbers.ts": numbers(), "text.html": "<p>Sorry that it is late.</p>" },
  twohelpers: { "Numbers.ts": importing("Helper"), "Helper.ts": WRONG_HELPER, "Helper-1.ts": HELPER },
  twomodules: { "Numbers-1.ts": numbers(), "Numbers-2.ts": numbers({ after: "// Again" }) },
  pasted: { "text.html": `<pre>${numbers()}</pre>` },
  essay: { "essay.pdf": "" },
  java: {
    "Numbers-1.java": javaNumbers({ sum: sumAs("Drink.total(values)") }),
    "Drink-2.java":
      "public class Drink { static int total(int[] values) { return java.util.Arrays.stream(values).sum(); } }",
  },
};

const SHEET_TOP = "Student,ID,Section,Numbers (7)\nPoints Possible,,,50\n";

let run: Graded;
const of = (name: string) => run.of(String(100 + Object.keys(UPLOADS).indexOf(name)));

beforeAll(async () => {
  const entries = Object.entries(UPLOADS).flatMap(([name, files], user) =>
    Object.entries(files).map(([file, text], at) => [`${name}_${100 + user}_5${user}0${at}_${file}`, text]),
  );
  const folder = folderWith({
    "submissions.zip": zip(Object.fromEntries(entries)),
    "sheet.csv": `${SHEET_TOP}Plain,100,A,\nPasted,110,A,3\nEssay,111,A,\n`,
  });
  run = await gradeToReport(["submissions.zip", "--gradebook", "sheet.csv", "--assignment", COURSE], {
    cwd: folder,
  });
});

test.each(["plain", "renamed", "often", "ownnumber", "bothnumbers", "zipped", "provided", "remark"])(
  "%s earns full marks",
  (name) => expect(of(name).score).toBe(FULL_MARKS),
);

test("the sheet gets the scores by the students' numbers, and leaves out one who has none", () => {
  expect(readFileSync(path.join(run.out, "gradebook.csv"), "utf8")).toBe(
    `${SHEET_TOP}Plain,100,A,50\nEssay,111,A,0\n`,
  );
});

test("a note says which names were restored", () => {
  expect(of("renamed").notes.join()).toMatch(/Helper-1.ts was graded as Helper.ts.*as Numbers.ts/);
  expect(of("ownnumber").notes.join()).not.toContain("Canvas");
});

test.each([
  ["twohelpers", "needs-review", "Helper-1.ts and Helper.ts"],
  ["twomodules", "needs-review", "Numbers-1.ts and Numbers-2.ts"],
  ["pasted", "needs-review", "text entry"],
  ["essay", "not-found", "essay.pdf"],
])("%s is %s", (name, status, message) => {
  expect(of(name)).toMatchObject({ status, message: expect.stringContaining(message) });
});

testWithJdk("Java's renamed files earn full marks", () => {
  expect(of("java").score).toBe(FULL_MARKS);
  expect(of("java").notes.join()).toMatch(/as Drink.java.*as Numbers.java/);
});
