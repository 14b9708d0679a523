import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { gradeToReport } from "../testing/command";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { COURSE, folderWith } from "../testing/workspace";

const showing = (expression) => numbers({ sum: `function sum(v) { return String(${expression}); }` });

const CLASS = {
  "random.js": showing("Math.random() + ' ' + Utility.randomInt(1e9)"),
  "clock.js": showing("new Date().toString() + performance.now() + process.hrtime()"),
  "locale.js": showing(
    "(1234567.5).toLocaleString() + 'I'.toLocaleLowerCase() + new Date(0).toLocaleString()",
  ),
  "throws-a-stack.js": numbers({ sum: "function sum(v) { throw new Error(new Error().stack); }" }),
  "slow.js": numbers({
    reverse: "function reverse(v) { for (let i = 0, x = 0; i < 1e6; i++) x = (x + i) % 7; v.reverse(); }",
  }),
  "type-error.ts": numbers({ mean: 'function mean(v: number[]): number { return "0"; }' }),
  "broken.ts": "function sum(",
  ...Object.fromEntries(["Ä", "a", "Z", "İ", "10", "9"].map((name) => [`${name}-right.ts`, numbers()])),
};

const folder = folderWith(CLASS);
const paths = Object.keys(CLASS).map((name) => path.join(folder, name));

async function resultsOf(args, env = {}) {
  const { out, of } = await gradeToReport([...args, "--assignment", COURSE], { env });
  return { text: readFileSync(path.join(out, "results.json"), "utf8"), of };
}

test("results.json is the same with any --jobs, in any order, in any locale, on a busy machine", async () => {
  const calm = await resultsOf([...paths, "--jobs", "1"]);
  expect(calm.of("slow").score).toBe(FULL_MARKS);

  const burners = Array.from({ length: 2 * availableParallelism() }, () =>
    spawn(process.execPath, ["--eval", "for (const end = Date.now() + 90_000; Date.now() < end; );"], {
      stdio: "ignore",
    }),
  );
  try {
    const elsewhere = { LC_ALL: "tr_TR.UTF-8", LANG: "tr_TR.UTF-8", TZ: "Asia/Kathmandu" };
    expect((await resultsOf([...paths.toReversed(), "--jobs", "4"], elsewhere)).text).toBe(calm.text);
  } finally {
    for (const burner of burners) burner.kill();
  }
});

test("another seed gives other cases and other random numbers", async () => {
  const [first, second] = await Promise.all(
    ["1", "2"].map((seed) => resultsOf([paths[0], paths[5], "--seed", seed])),
  );
  for (const id of ["random", "type-error"]) expect(first.of(id).checks).not.toEqual(second.of(id).checks);
});
