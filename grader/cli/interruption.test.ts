import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { GRADE, start } from "../testing/command";
import { testNeeding, testOnUnix, testWithBubblewrap } from "../testing/needs";
import { numbers, SPIN } from "../testing/numbers";
import { descendantsOf, eventually, livingProcesses } from "../testing/processes";
import { contentsOf, COURSE, courseWith, folderWith } from "../testing/workspace";

const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
const EARLIER_REPORT = { "results.json": "earlier results", "scores.csv": "earlier scores" };

/** Starts the command on a submission that loops, and waits until its guest is well into the loop. */
async function startLooping(args) {
  const cwd = courseWith({
    "specs/numbers/assignment.json": JSON.stringify({ ...manifest, limits: { cpuSeconds: 200 } }),
    "Numbers.js": numbers({ after: SPIN }),
    ...Object.fromEntries(
      Object.entries(EARLIER_REPORT).map(([name, text]) => [`grade-report/${name}`, text]),
    ),
  });
  const temporary = folderWith();
  const run = start(process.execPath, [GRADE, ...args], { cwd, env: { TMPDIR: temporary } });
  const guest = await eventually("a guest loops", 120, () =>
    descendantsOf(run.process.pid).find(
      ({ command, cpuSeconds }) => command.includes("permission") && cpuSeconds >= 1,
    ),
  );
  const family = descendantsOf(run.process.pid).map(({ pid }) => pid);
  const report = path.join(cwd, "grade-report");
  return {
    ...run,
    guest,
    allGone: () =>
      eventually("all have gone", 10, () => !livingProcesses().some(({ pid }) => family.includes(pid))),
    leftovers: () => readdirSync(temporary),
    report: () => contentsOf(report),
  };
}

describe.each([
  ["os", testWithBubblewrap],
  ["runtime", testOnUnix],
])("at the %s level", (level, test) => {
  test("Ctrl-C ends every guest, removes temporary files and leaves the earlier report whole", async () => {
    const run = await startLooping(["Numbers.js", "--isolation", level]);
    expect(run.leftovers()).toHaveLength(1);
    run.process.kill("SIGINT");
    expect(await run.ended).toEqual({
      code: 130,
      stdout: "",
      stderr: "grade: Interrupted. No report was written.\n",
    });
    await run.allGone();
    expect([run.leftovers(), run.report()]).toEqual([[], EARLIER_REPORT]);
  });

  test("a killed grader leaves no guest and no temporary file behind", async () => {
    const run = await startLooping(["Numbers.js", "--isolation", level]);
    run.process.kill("SIGKILL");
    await run.allGone();
    expect([run.leftovers(), run.report()]).toEqual([[], EARLIER_REPORT]);
  });

  test("a guest that somebody else kills is no zero", async () => {
    const run = await startLooping(["Numbers.js", "--isolation", level]);
    process.kill(run.guest.pid, "SIGKILL");
    expect((await run.ended).code).toBe(3);
    expect(JSON.parse(run.report()["results.json"]).submissions).toMatchObject([
      { status: "grader-error", score: null },
    ]);
  });
});

testNeeding("Linux", process.platform === "linux")(
  "a killed `grade play` leaves no guest behind",
  async () => {
    const run = await startLooping(["play", "numbers", "Numbers.js", "--isolation", "runtime"]);
    run.process.kill("SIGKILL");
    await expect(run.allGone()).resolves.toBe(true);
  },
);
