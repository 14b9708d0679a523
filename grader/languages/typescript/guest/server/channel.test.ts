import { readFileSync } from "node:fs";
import path from "node:path";
import { gradeClass } from "../../../../testing/command";
import { ROOT } from "../../../../testing/workspace";

test("a character survives being split between two reads", async () => {
  const solution = readFileSync(path.join(ROOT, "reference/swimsim/Main.ts"), "utf8");
  const count = 100_000;
  // Wherever a read ends, in most of these files it ends in the middle of an emoji.
  const files = ["", " ", "  ", "   "].map((shift, index) => [
    `shifted-${index}/Main.ts`,
    `${solution}\nif (${shift}"${"🐟".repeat(count)}" !== "🐟".repeat(${count})) throw new Error("garbled");`,
  ]);
  const { results } = await gradeClass(Object.fromEntries(files), ["--assignment", "swimsim"]);
  expect(results.submissions.map(({ score }) => score)).toEqual([50, 50, 50, 50]);
});
