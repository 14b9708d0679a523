import fs, {
  appendFileSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import type { Results } from "../results/results";
import { testOnUnix } from "../testing/needs";
import { failing, reportOf, resultsOf } from "../testing/results";
import { contentsOf, folderWith, writeFiles } from "../testing/workspace";
import { CHECKSUMS_FILE, isPartOfReport, namesIn } from "./files";
import { checkReportFolder, writeReport } from "./write";

const classOf = (...ids: string[]) => resultsOf(ids.map((id) => failing(id)));
const CLASS = classOf("ada", "bob");
const edited = (results: Results) =>
  resultsOf(results.submissions.map((each) => ({ ...each, hash: "other" })));
const shard = (index: number) => ({ index, count: 2, classSize: 2, inputs: {} });
const sheet = (column: string) => ({ column, hash: "0" });

/** What each kept folder holds. */
const keptIn = (out: string) =>
  namesIn(path.join(out, "earlier-reports")).map((name) =>
    contentsOf(path.join(out, "earlier-reports", name)),
  );

test("the same results give the same files", () => {
  expect(contentsOf(reportOf(classOf("ada", "b?")))).toEqual(contentsOf(reportOf(classOf("ada", "b?"))));
});

test.each<[string, Results, Results]>([
  ["the same class", CLASS, resultsOf([failing("ada", { sum: {} }), failing("bob")], { seed: 2 })],
  ["the class with one more", CLASS, classOf("ada", "bob", "cy")],
  ["one student's next try", classOf("ada"), edited(classOf("ada"))],
  ["the same shard", { ...classOf(), shard: shard(2) }, { ...classOf(), shard: shard(2) }],
  ["the class with a sheet", CLASS, { ...CLASS, gradebook: sheet("A") }],
])("%s replaces the report, and leaves no copy", (_, earlier, now) => {
  const out = reportOf(now, reportOf(earlier));
  expect(JSON.parse(contentsOf(out)["results.json"])).toEqual(now);
  expect(readdirSync(out).filter((name) => name.includes("earlier") || name.startsWith("."))).toEqual([
    CHECKSUMS_FILE,
  ]);
});

test.each<[string, Results, Results]>([
  ["a part of the class", CLASS, classOf("ada")],
  ["another student", classOf("ada"), classOf("bob")],
  ["another assignment", CLASS, { ...CLASS, assignment: "letters" }],
  ["another class with the same ids", CLASS, edited(CLASS)],
  ["a class that has other work of a lone student's", edited(classOf("ada")), CLASS],
  ["a run without the sheet", { ...CLASS, gradebook: sheet("A") }, CLASS],
  ["a run for another column", { ...CLASS, gradebook: sheet("A") }, { ...CLASS, gradebook: sheet("B") }],
  ["another shard", { ...classOf(), shard: shard(2) }, { ...classOf("ada"), shard: shard(1) }],
])("%s keeps the earlier report whole, and once", (_, earlier, now) => {
  const out = reportOf(earlier);
  const before = contentsOf(out);
  reportOf(now, reportOf(now, out));
  expect(keptIn(out)).toEqual([before]);
  expect(namesIn(path.join(out, "students"))).toEqual(now.submissions.map(({ id }) => `${id}.html`));
});

test.each([undefined, "{", '{ "schemaVersion": 2, "files": {} }'])(
  "a report whose checksums are %j may have been edited, and is kept",
  (text) => {
    const out = reportOf(CLASS);
    rmSync(path.join(out, CHECKSUMS_FILE));
    if (text) writeFiles(out, { [CHECKSUMS_FILE]: text });
    const before = contentsOf(out);
    expect(keptIn(reportOf(CLASS, reportOf(CLASS, out)))).toEqual([before]);
  },
);

test("a regrade keeps the files that were edited, and no others", () => {
  const out = reportOf(CLASS);
  for (const name of ["scores.csv", "students/bob.html"]) appendFileSync(path.join(out, name), "Mine");
  const [kept] = keptIn(reportOf(CLASS, out));
  const mine = expect.stringMatching(/Mine$/);
  expect(kept).toEqual({
    "scores.csv": mine,
    students: "a folder",
    [path.join("students", "bob.html")]: mine,
  });
});

test("the user's own files are kept if they are in the way, and otherwise stay where they are", () => {
  const inTheWay = { "scores.csv": "1", "results.json": "[]", "junit.xml": "3", "index.html": "4" };
  const out = folderWith({ ...inTheWay, "students/ada.html": "5", "gradebook.csv": "6" });
  writeFiles(out, { "students/notes.html": "", "students/bob/Numbers.ts": "", "students/folder.html/": "" });
  reportOf(CLASS, out);
  expect(keptIn(out)).toEqual([
    { ...inTheWay, students: "a folder", [path.join("students", "ada.html")]: "5" },
  ]);

  const students = path.join(out, "students");
  copyFileSync(path.join(students, "bob.html"), path.join(students, "bob-before.html"));
  reportOf(classOf("ada"), out);
  expect(readdirSync(students).sort()).toEqual([
    "ada.html",
    "bob",
    "bob-before.html",
    "folder.html",
    "notes.html",
  ]);
  expect(readFileSync(path.join(out, "gradebook.csv"), "utf8")).toBe("6");
});

test("whatever the order of runs and edits, nothing that the user wrote is lost", () => {
  const names = [
    "scores.csv",
    "results.json",
    "index.html",
    "gradebook.csv",
    CHECKSUMS_FILE,
    "students/ada.html",
  ];
  const runs = [CLASS, classOf("ada"), classOf("bob"), { ...CLASS, assignment: "letters" }];
  fc.assert(
    fc.property(fc.array(fc.constantFrom<string | Results>(...names, ...runs), { minLength: 6 }), (steps) => {
      const out = folderWith({ "students/": "" });
      const marks: string[] = [];
      for (const [index, step] of steps.entries()) {
        if (typeof step !== "string") reportOf(step, out);
        else {
          marks.push(`<edit ${index}>`);
          appendFileSync(path.join(out, step), marks.at(-1));
        }
      }
      const all = Object.values(contentsOf(reportOf(CLASS, out))).join("");
      expect(marks.filter((mark) => !all.includes(mark))).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([1, 2, 5, 8, 9])("if move %d fails, the folder is as it was", (failingMove) => {
  const out = reportOf(CLASS);
  appendFileSync(path.join(out, "scores.csv"), "Mine");
  const before = contentsOf(out);
  const files = new Map(["scores.csv", "results.json", "students/cy.html"].map((name) => [name, "new"]));
  const { renameSync } = fs;
  let moves = 0;
  const locked = jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (++moves === failingMove) throw new Error("it is locked");
    renameSync(from, to);
  });
  try {
    expect(() => writeReport(out, { results: CLASS, files })).toThrow("it is locked");
  } finally {
    locked.mockRestore();
  }
  expect(contentsOf(out)).toEqual(before);
});

test.each([
  [{ "index.html/": "" }, "index.html is a folder"],
  [{ students: "Mine" }, "students is a file"],
  [{ "earlier-reports": "Mine" }, "earlier-reports is a file"],
  [{ "students/ada.html/Numbers.ts": "Mine" }, "ada.html is a folder"],
])("%j is in the way, and nothing changes", (files, message) => {
  const out = folderWith({ "results.json": "earlier", ...files });
  const before = contentsOf(out);
  expect(() => checkReportFolder(out, ["ada.html"])).toThrow(message);
  expect(() => reportOf(classOf("ada"), out)).toThrow(message);
  expect(contentsOf(out)).toEqual(before);
});

test("a file that the run reads is never moved", () => {
  const out = folderWith({ "gradebook.csv": "Mine", "marks.csv": "Mine" });
  expect(() => checkReportFolder(out, [], [path.join(out, "marks.csv")])).not.toThrow();
  expect(() => checkReportFolder(out, [], [path.join(out, "gradebook.csv")])).toThrow(
    "it would replace gradebook.csv, which this run reads",
  );
});

testOnUnix("nothing is written through a link", async () => {
  const elsewhere = reportOf(classOf("ada"));
  const before = contentsOf(elsewhere);
  for (const name of ["students", "students/ada.html", "index.html"]) {
    const out = folderWith(name === "students" ? {} : { "students/": "" });
    symlinkSync(path.join(elsewhere, name), path.join(out, name));
    expect(() => reportOf(classOf("ada", "bob"), out)).toThrow(name);
  }
  expect(contentsOf(elsewhere)).toEqual(before);
});

test("neither the checksums nor the results can name a file outside the report", () => {
  const out = reportOf({ ...CLASS, assignment: "../../../away" });
  const stored = JSON.parse(readFileSync(path.join(out, CHECKSUMS_FILE), "utf8"));
  copyFileSync(path.join(out, "scores.csv"), path.join(out, "../beside.csv"));
  stored.files["../beside.csv"] = stored.files["scores.csv"];
  writeFiles(out, { [CHECKSUMS_FILE]: JSON.stringify(stored) });
  expect(keptIn(reportOf(CLASS, out))).toHaveLength(1);
  expect(existsSync(path.join(out, "../beside.csv"))).toBe(true);
});

test("kept reports are part of the report, and so is students/ while it holds nothing but our pages", () => {
  const out = reportOf(classOf("ada"));
  const ours = (...names) => names.filter((name) => isPartOfReport(path.join(out, name), out));
  const parts = [
    "students",
    "index.html",
    "earlier-reports",
    "earlier-reports/1-numbers",
    "../earlier-reports",
  ];
  expect(ours(...parts, "other.html", "earlier-reports-of-ada")).toEqual(parts);
  writeFiles(out, { "students/bob.html": "Mine" });
  expect(ours("students", "students/ada.html", "students/bob.html")).toEqual(["students/ada.html"]);
});
