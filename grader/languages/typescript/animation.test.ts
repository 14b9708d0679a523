// SwimSim's reference, with changes to how its main starts or continues.

import { readFileSync } from "node:fs";
import path from "node:path";
import { once } from "../../common/once";
import { failedIds, gradeClass } from "../../testing/command";
import { ROOT } from "../../testing/workspace";

const reference = readFileSync(path.join(ROOT, "reference/swimsim/Main.ts"), "utf8");

/** The reference's main is `animate`. */
const startedBy = (body: string): string =>
  `${reference.replace("export function main(", "function animate(")}
  const PROMPT = "Press Enter to start\\n";
  const streams = { input: process.stdin, output: process.stdout };
  export async function main() { ${body} }`;

const WAITS_FOR_ENTER = {
  readline: 'require("readline").createInterface(streams).question(PROMPT, () => animate());',
  "readline-promises":
    'await require("readline/promises").createInterface(streams).question(PROMPT); animate();',
  "a-line-event": 'require("readline").createInterface(streams).once("line", () => animate());',
  "a-data-event": 'console.log(PROMPT); process.stdin.once("data", () => animate());',
  "a-key": `process.stdin.setRawMode(true);
    process.stdin.on("keypress", (_, key) => key.name === "return" && animate());`,
  "read-sync": 'if (require("fs").readSync(0, Buffer.alloc(9)) > 0) animate();',
  "prompt-sync": 'if (require("prompt-sync")()(PROMPT) === "") animate();',
  "readline-sync": 'require("readline-sync").keyInPause(PROMPT); animate();',
};

const throwingAt101 = (condition: string): string =>
  reference
    .replace(/while \(true\) \{|for \(;;\) \{/, `let running = true, frame = 0; while (${condition}) {`)
    .replace("Utility.pause(", 'if (++frame > 100) throw new Error("tired"); Utility.pause(');

const graded = once(() =>
  gradeClass(
    {
      ...Object.fromEntries(
        Object.entries(WAITS_FOR_ENTER).map(([id, body]) => [`${id}/Main.ts`, startedBy(body)]),
      ),
      "any-key-quits/Main.ts": reference
        .replace(
          "export function main(): void {",
          'export async function main() { process.stdin.on("data", () => process.exit());',
        )
        .replace("Utility.pause(", "await new Promise((done) => setTimeout(done, 5)); Utility.pause("),
      "true/Main.ts": throwingAt101("true"),
      "running/Main.ts": throwingAt101("running"),
    },
    ["--assignment", "swimsim"],
  ),
);

test.each(Object.keys(WAITS_FOR_ENTER))("an animation may wait for Enter by %s", async (id) => {
  expect((await graded()).of(id).score).toBe(50);
});

test("no key is pressed while an animation runs", async () => {
  expect((await graded()).of("any-key-quits").score).toBe(50);
});

test.each(["true", "running"])("a while (%s) that throws at frame 101 loses the animation", async (id) => {
  const row = (await graded()).of(id);
  expect([row.score, failedIds(row)]).toEqual([45, ["main-animation"]]);
});
