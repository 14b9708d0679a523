import { copyFileSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { grade } from "../testing/command";
import { testOnUnix } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { failing, reportOf, resultsOf } from "../testing/results";
import { contentsOf, COURSE, folderWith, writeFiles } from "../testing/workspace";
import { isPartOfReport } from "./files";
import { checkReportFolder } from "./write";

const classOf = (...ids: string[]) => resultsOf(ids.map((id) => failing(id)));

test("the same results give the same files", () => {
  expect(contentsOf(reportOf(classOf("ada", "b?")))).toEqual(contentsOf(reportOf(classOf("ada", "b?"))));
});

test("the pages of those who have gone are removed, and the user's own files stay", () => {
  const out = reportOf(classOf("Ada", "bob", "Zoë", "who?"));
  const students = path.join(out, "students");
  writeFiles(students, { "notes.html": "<p>Mine", "bob/Numbers.ts": "", "folder.html/": "" });
  copyFileSync(path.join(students, "bob.html"), path.join(students, "bob-before.html"));
  reportOf(classOf("ada"), out);
  expect(readdirSync(students).sort()).toEqual([
    "ada.html",
    "bob",
    "bob-before.html",
    "folder.html",
    "notes.html",
  ]);
  expect(readdirSync(out)).toHaveLength(5);
});

test.each([
  [{ "index.html": "Mine" }, "it would replace index.html, which Plumbline did not write"],
  [{ "index.html/": "" }, "index.html is a folder"],
  [{ students: "Mine" }, "students is a file"],
  [{ "students/ada.html": "Mine" }, "ada.html, which Plumbline did not write"],
  [{ "students/ada.html/Numbers.ts": "Mine" }, "ada.html, which Plumbline did not write"],
])("%j is in the way, and nothing changes", (files, message) => {
  const out = folderWith({ "results.json": "earlier", ...files });
  const before = contentsOf(out);
  expect(() => checkReportFolder(out, ["ada.html"])).toThrow(message);
  expect(() => reportOf(classOf("ada"), out)).toThrow(message);
  expect(contentsOf(out)).toEqual(before);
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

test("the command finds a page in the way before it grades", async () => {
  const cwd = folderWith({ "students/ada/Numbers.ts": numbers(), "students/ada.html": "Mine" });
  const run = await grade(["students/ada", "--assignment", COURSE, "--out", "."], { cwd });
  expect(run).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("Plumbline did not write") });
});

test("students/ is part of the report only while it holds nothing but our pages", () => {
  const out = reportOf(classOf("ada"));
  const ours = (...names) => names.filter((name) => isPartOfReport(path.join(out, name), out));
  expect(ours("students", "index.html", "other.html")).toEqual(["students", "index.html"]);
  writeFiles(out, { "students/bob.html": "Mine" });
  expect(ours("students", "students/ada.html", "students/bob.html")).toEqual(["students/ada.html"]);
});
