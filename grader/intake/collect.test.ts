import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Results } from "../results/results";
import { grade } from "../testing/command";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { failing, reportOf, resultsOf } from "../testing/results";
import { COURSE, folderWith } from "../testing/workspace";

const RIGHT = numbers();

async function rowsOf(cwd: string, paths: string[], out: string): Promise<Results["submissions"]> {
  await grade([...paths, "--assignment", COURSE, "--out", out], { cwd });
  return (JSON.parse(readFileSync(path.join(cwd, out, "results.json"), "utf8")) as Results).submissions;
}

test("globs are expanded, and an earlier report is not a student", async () => {
  const cwd = folderWith({
    "class [a]/ada/Numbers (2).ts": RIGHT,
    "class [a]/bob/Numbers (2).ts": RIGHT,
    "folders/cy/Numbers.ts": RIGHT,
    "folders/roster.csv": "",
    "late/[d].ts": RIGHT,
    "rest/eve.ts": RIGHT,
    "rest/Thumbs.db": "",
    "rest/grade-report/results.json": "{}",
  });
  reportOf(resultsOf([failing("ada")]), path.join(cwd, "rest/out"));
  const paths = ["class [a]/*/Numbers (2).ts", "folders/*/", "late/[d].ts", "rest/*", "rest/eve.ts"];
  const rows = await rowsOf(cwd, paths, "rest/out");
  expect(rows.map(({ id, score }) => [id, score])).toEqual(
    ["[d]", "ada", "bob", "cy", "eve"].map((id) => [id, FULL_MARKS]),
  );
});

test("a report among a student's files neither hides them nor changes their hash", async () => {
  const cwd = folderWith({
    "ada/Numbers.ts": RIGHT,
    "ada/results.json": "{}",
    "bob/Numbers.ts": RIGHT,
  });
  const [ada, bob] = await rowsOf(cwd, ["*", "ada/*.json"], "ada");
  expect(ada).toMatchObject({ id: "ada", score: FULL_MARKS, hash: bob.hash });
  expect(bob.id).toBe("bob");
});

test("pages among the submissions are not students, and replace none", async () => {
  const cwd = folderWith({ "students/ada/Numbers.ts": RIGHT, "students/bob.ts": RIGHT });
  reportOf(resultsOf([failing("ada"), failing("gone")]), cwd);
  expect((await rowsOf(cwd, ["students/*"], ".")).map(({ id }) => id)).toEqual(["ada", "bob"]);
  expect(readdirSync(path.join(cwd, "students")).sort()).toEqual(["ada", "ada.html", "bob.html", "bob.ts"]);
});
