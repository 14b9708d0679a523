import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { zip } from "../testing/archives";
import { grade } from "../testing/command";
import { numbers } from "../testing/numbers";
import { courseWith, type Files, writeFiles } from "../testing/workspace";

const HIDDEN = `import { checksFor } from "plumbline";
  checksFor()("rare", "greet knows a rare name", { points: 3, hidden: true, calls: "greet", compares: "printed", edgeCases: [["Hypatia"]] });`;
const wrong = (mark: string) =>
  numbers({
    sum: "function sum() { return 0; }",
    greet: "function greet(name) { console.log(name); }",
    after: `// ${mark}`,
  });
const textsIn = (bytes: Uint8Array) =>
  Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([name, each]) => [name, Buffer.from(each).toString()]),
  );

async function gradeDownload(entries: Files, flags: string[] = [], files: Files = {}) {
  const cwd = courseWith({
    "specs/numbers/hidden.spec.ts": HIDDEN,
    "submissions.zip": zip(entries),
    ...files,
  });
  const run = () => grade(["submissions.zip", "--assignment", "numbers", ...flags], { cwd });
  const { stdout } = await run();
  return { cwd, run, stdout, read: (name: string) => readFileSync(path.join(cwd, "grade-report", name)) };
}

test("Canvas gets a text for each student, under the numbers of one of their files", async () => {
  const { cwd, stdout, read } = await gradeDownload({
    "adaking_LATE_48210_9900100_notes.pdf": "",
    "adaking_LATE_48210_9900101_Numbers-1.js": wrong("by Ada"),
    "team_7_48211_9900102_Numbers.js": wrong("by the team"),
    "zipper_48212_9900103_lab.zip": zip({ "Numbers.js": wrong("zipped") }),
    "typist_48213_text.html": "a link",
  });
  const texts = textsIn(read("feedback.zip"));
  expect(Object.keys(texts)).toEqual([
    "adaking_48210_9900101_feedback.txt",
    "team7_48211_9900102_feedback.txt",
    "zipper_48212_9900103_feedback.zip",
  ]);
  const [ada] = Object.values(texts);
  expect(ada).toMatch(/should (be|return).*Score: .*7 │ \/\/ by Ada/s);
  expect(ada).not.toMatch(/Hypatia|team|zipped/);
  expect(
    textsIn(unzipSync(read("feedback.zip"))["zipper_48212_9900103_feedback.zip"])["feedback.html"],
  ).toContain("// zipped");
  expect(stdout).toMatch(/Not in feedback\.zip.*typist \(48213\).*Re-Upload Submissions/s);

  writeFiles(cwd, { "late/Numbers.js": numbers() });
  await grade(["late", "--assignment", "numbers"], { cwd });
  expect(existsSync(path.join(cwd, "grade-report/feedback.zip"))).toBe(false);
});

const HEADER =
  'Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"';
const TRANSLATED = "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Abgabe,Geändert,Kommentar";

test.each([HEADER, TRANSLATED])(
  "Moodle gets a page for each group, and a summary in each empty comment: %s",
  async (header) => {
    const sheet = [
      header,
      '"Participant 1","Ada King",Submitted,Red_Team,,13.00,Yes,-,-,',
      '"Participant 2","Bob Ray",Submitted,Red_Team,,13.00,Yes,-,-,"<p>See me, ""now""</p>"',
      '"Participant 3","Cy Lo",Submitted,Blue,,13.00,Yes,-,-,"Automatic grading: 1 of 6 checks passed."',
    ].join("\n");
    const { stdout, read } = await gradeDownload(
      {
        "Red_Team_41_assignsubmission_file/Numbers.js": wrong("by Red"),
        "Blue_42_assignsubmission_file/Numbers.js": numbers(),
      },
      ["--gradebook", "sheet.csv", "--adjustments", "by-hand.csv"],
      { "sheet.csv": sheet, "by-hand.csv": "student,points,reason\n1,2,Was ill" },
    );
    const pages = textsIn(read("feedback.zip"));
    expect(Object.keys(pages)).toEqual([
      "Red Team_41_assignsubmission_file/feedback.html",
      "Blue_42_assignsubmission_file/feedback.html",
    ]);
    const [red] = Object.values(pages);
    expect(red).toContain("// by Red");
    expect(red).not.toMatch(/Hypatia|Was ill|Ada King|Blue/);
    expect(
      parse(read("gradebook.csv"))
        .slice(1)
        .map((row) => row.at(-1)),
    ).toEqual([
      expect.stringMatching(/^Automatic grading: 3 of 7 checks passed\. To work on: &#8220;.* and 1 more\.$/),
      '<p>See me, "now"</p>',
      "Automatic grading: 7 of 7 checks passed.",
    ]);
    expect(stdout).toMatch(/1\. The sheet.*grading worksheet.*2\. The feedback.*feedback files in a zip/s);
  },
);
