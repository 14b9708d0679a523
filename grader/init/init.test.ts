import { GRADE, grade } from "../testing/command";
import { shell, stepsUnder } from "../testing/guide";
import { testOnUnix } from "../testing/needs";
import { contentsOf, type Files, folderWith, writeFiles } from "../testing/workspace";

test.each<[string, Files, string]>([
  ["Lab 1", {}, '"Lab 1" cannot name an assignment. It must be letters, digits'],
  ["../lab", {}, '"../lab" cannot name an assignment'],
  ["aux", {}, "cannot name a folder on Windows"],
  ["lab", { "reference/lab/Mine.java": "mine" }, "already has reference/lab. Nothing was written"],
  ["lab", { "specs/other/": "", fixtures: "a file in the way" }, "Cannot write the assignment here"],
])("init %s is refused and changes nothing, among %j", async (name, files, message) => {
  const cwd = folderWith(files);
  const before = contentsOf(cwd);
  expect(await grade(["init", name], { cwd })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(contentsOf(cwd)).toEqual(before);
});

testOnUnix("a second assignment leaves the first and its class alone, and verifies cleanly", async () => {
  const cwd = folderWith({ "tsconfig.json": "{}", "submissions/.gitkeep": "" });
  await grade(["init", "lab1"], { cwd });
  const before = contentsOf(cwd);
  const { stdout } = await grade(["init", "lab2"], { cwd });
  const added = Object.keys(contentsOf(cwd)).filter((name) => !(name in before));
  expect(contentsOf(cwd)).toMatchObject({ ...before, "tsconfig.json": "{}" });
  expect(added.filter((name) => !name.includes("lab2"))).toEqual(["fixtures/submissions"]);

  const [wholeClass, student, verify] = stdout.trimEnd().split("\n").slice(-3);
  expect(wholeClass).toBe(`  node "${GRADE}" fixtures/submissions/lab2/* --assignment lab2`);
  expect((await shell(student, { cwd })).stdout).toContain("Hint: A score that equals the pass mark");
  await shell(verify, { cwd });
});

testOnUnix("the guide leads from a solution to an assignment with a hint", async () => {
  const cwd = folderWith();
  const printed = new Map<string, string>();
  for (const step of ["2.", "3.", "4."].flatMap(stepsUnder)) {
    if ("file" in step) writeFiles(cwd, { [step.file]: step.text });
    else
      printed.set(
        step.command,
        (await shell(step.command.replace("npx grade", `node "${GRADE}"`), { cwd })).stdout,
      );
  }
  expect(printed.get("npx grade submissions/* --assignment lab1")).toContain("Score: 1 of 2");
  const feedback = printed.get("npx grade submissions/forgets-centuries");
  expect(feedback).toContain("Score: 4 of 10");
  expect(feedback).toContain("Hint: You count every fourth year.");
  expect(printed.has("npx grade verify lab1")).toBe(true);
});
