import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { GRADE, start } from "../testing/command";
import { testOnUnix } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { descendantsOf, eventually, livingProcesses } from "../testing/processes";
import { COURSE, folderWith, writeFiles } from "../testing/workspace";
import { makeKit } from "../testing/kit";

testOnUnix(
  "--watch grades again after each save, through a syntax error and a missing folder, until Ctrl-C",
  async () => {
    const cwd = folderWith({ "src/Numbers.ts": numbers({ sum: "function sum(values) { return 0; }" }) });
    const { process: child, ended } = start(
      process.execPath,
      [GRADE, "src", "--assignment", COURSE, "--watch"],
      {
        cwd,
      },
    );
    let shown = "";
    child.stdout!.on("data", (text: string) => (shown += text));
    const afterRound = (round: number) =>
      eventually(`round ${round} ends`, 120, () => shown.split("Waiting for").length > round);
    let helpers: number[];
    try {
      await afterRound(1);
      writeFiles(cwd, { "src/Numbers.ts": numbers({ after: "}" }) });
      await afterRound(2);
      // Many editors save by renaming.
      writeFiles(cwd, { "src/Numbers.ts.tmp": numbers() });
      renameSync(path.join(cwd, "src/Numbers.ts.tmp"), path.join(cwd, "src/Numbers.ts"));
      await afterRound(3);
      rmSync(path.join(cwd, "src"), { recursive: true });
      await afterRound(4);
      writeFiles(cwd, { "src/Numbers.ts": numbers({ greet: "function greet(name) {}" }) });
      await afterRound(5);
      helpers = descendantsOf(child.pid!).map(({ pid }) => pid);
    } finally {
      child.kill("SIGINT");
    }

    const { code, stdout, stderr } = await ended;
    expect(stdout.match(/^Score: \d+/gm)).toEqual(["Score: 8", "Score: 0", "Score: 10", "Score: 9"]);
    expect([code, stderr]).toEqual([0, 'grade: There is no file or folder "src".\n']);
    expect(livingProcesses().filter(({ pid }) => helpers.includes(pid))).toEqual([]);
  },
);

testOnUnix("a kit's --watch grades each save with the same worker, and ends it at Ctrl-C", async () => {
  const { kit: cwd } = await makeKit([COURSE]);
  writeFiles(cwd, { "src/Numbers.ts": numbers() });
  const { process: child, ended } = start(process.execPath, [GRADE, "src", "--assignment", ".", "--watch"], {
    cwd,
  });
  let shown = "";
  child.stdout!.on("data", (text: string) => (shown += text));
  const workerAfter = async (round: number) => {
    await eventually(`round ${round} ends`, 120, () => shown.split("Waiting for").length > round);
    return descendantsOf(child.pid!).find(({ command }) => command.includes("grade-worker"))!.pid;
  };
  let worker: number;
  try {
    worker = await workerAfter(1);
    writeFiles(cwd, { "src/Numbers.ts": numbers({ greet: "function greet(name) {}" }) });
    expect(await workerAfter(2)).toBe(worker);
  } finally {
    child.kill("SIGINT");
  }
  expect((await ended).stdout.match(/^Score: \d+/gm)).toEqual(["Score: 10", "Score: 9"]);
  expect(livingProcesses().filter(({ pid }) => pid === worker)).toEqual([]);
});
