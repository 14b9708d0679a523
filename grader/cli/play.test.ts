import path from "node:path";
import { grade, GRADE, start } from "../testing/command";
import { testOnUnix } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { COURSE, folderWith, ROOT, writeFiles } from "../testing/workspace";
import { testWithPython } from "../testing/python";

const play = (...args) => grade(["play", "numbers", ...args], { cwd: COURSE });
const submission = (changes) => path.join(folderWith({ "Numbers.js": numbers(changes) }), "Numbers.js");

test("--frames prints that many frames of the reference, as the seed decides", async () => {
  const [first, again, other] = await Promise.all([
    play("--frames", "12"),
    play("--frames", "12"),
    play("--frames", "12", "--seed", "2"),
  ]);
  expect(first).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(/^(You rolled [1-6]\n\n){11}You rolled [1-6]\n$/),
  });
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
});

test("a student's frames stay text, and their exception is shown with its line", async () => {
  const main = 'function main() { console.log("\\x07::error::boo"); Utility.pause(1); null.x; }';
  const { code, stdout, stderr } = await play(submission({ main }), "--frames", "3");
  expect({ code, stdout }).toEqual({ code: 1, stdout: "␇::error::boo\n" });
  expect(stderr).toMatch(/^main\(\) threw at Numbers\.js:6: TypeError/);
});

testWithPython("a Python animation plays, with or without a main", async () => {
  const loop = "while True:\n    print('Hi')\n    Utility.pause(5)";
  for (const text of [loop, `def main():\n${loop.replace(/^/gm, "  ")}\nmain()`]) {
    const folder = folderWith({ "Main.py": `import Utility\n${text}` });
    expect(await grade(["play", "swimsim", folder, "--frames", "2"], { cwd: ROOT })).toEqual({
      code: 0,
      stderr: "",
      stdout: "Hi\n\nHi\n",
    });
  }
});

test("a submission that does not compile is a wrong call", async () => {
  const { code, stderr } = await play(submission({ main: "function (" }));
  expect(stderr).toMatch(/cannot be played\. Numbers\.js:6: /);
  expect(code).toBe(2);
});

testOnUnix("without --frames it runs until Ctrl-C", async () => {
  const running = start(process.execPath, [GRADE, "play", "numbers"], { cwd: COURSE });
  let seen = "";
  running.process.stdout.on("data", (text) => {
    seen += text;
    if (seen.split("You rolled").length > 2) running.process.kill("SIGINT");
  });
  expect(await running.ended).toMatchObject({ code: 0, stderr: "" });
  expect(seen).toMatch(/You rolled.*You rolled/s);
});

testOnUnix("an animation starts again when its code is saved", async () => {
  const showing = (word: string) => ({
    "Numbers.js": numbers({
      main: `function main() { for (let i = 0; i < 6000; i++) { console.log("${word}"); Utility.pause(1); } }`,
    }),
  });
  const folder = folderWith(showing("old"));
  const running = start(process.execPath, [GRADE, "play", "numbers", folder], { cwd: COURSE });
  running.process.stdout.once("data", () => writeFiles(folder, showing("new")));
  running.process.stdout.on("data", (text) => text.includes("new") && running.process.kill("SIGINT"));
  expect(await running.ended).toEqual({ code: 0, stderr: "", stdout: expect.stringMatching(/^old.*new/s) });
});
