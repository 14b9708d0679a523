// However a student shapes a correct file, the score is the same.

import { failedIds, type Graded, gradeClass } from "../../testing/command";
import { FULL_MARKS, IMPORT_UTILITY, METHOD_NAMES, numbers } from "../../testing/numbers";
import { type Files, inFolders } from "../../testing/workspace";

const REQUIRE_UTILITY = 'const { Utility } = require("./Utility");';
const exported = (text) => text.replace(/^function/gm, "export function");
const asMethods = (prefix, separator = "") =>
  numbers({ before: "" }).replace(/^function (.*)$/gm, `${prefix}$1${separator}`);
const ts = (text): Files => ({ "Numbers.ts": text });
const js = (text): Files => ({ "Numbers.js": text });
const roll = 'console.log("You rolled " + (Utility.randomInt(6) + 1));';

const SHAPES: Record<string, Files> = {
  "no exports": ts(numbers()),
  "named exports": ts(exported(numbers())),
  "an export list with other local names": ts(
    numbers({ sum: "const add = (v) => v.reduce((a, b) => a + b, 0);", after: "export { add as sum };" }),
  ),
  "a default object": ts(numbers({ after: `export default { ${METHOD_NAMES} };` })),
  "a default class of statics": ts(`${IMPORT_UTILITY} export default class { ${asMethods("static ")} }`),
  "a default class of instance methods": ts(`${IMPORT_UTILITY} export default class N { ${asMethods("")} }`),
  "a class of statics under another name": ts(
    `${IMPORT_UTILITY} class Maths { ${asMethods("public static ")} }\nMaths.main();`,
  ),
  "statics that use this": ts(
    `${IMPORT_UTILITY} export class Numbers { ${asMethods("static ").replace('"Hello, "', "this.#word")} static #word = "Hello, "; }`,
  ),
  "an object of methods": js(`${REQUIRE_UTILITY} module.exports = { ${asMethods("", ",")} };`),
  "a namespace": ts(`${IMPORT_UTILITY} namespace Numbers { ${numbers({ before: "", after: "main();" })} }`),
  "a wrapping function": js(
    `${REQUIRE_UTILITY} (function () { ${numbers({ before: "", after: "main();" })} })();`,
  ),
  "export =": ts(
    numbers({ before: 'import Utility = require("./Utility");', after: `export = { ${METHOD_NAMES} };` }),
  ),
  "module.exports after main()": js(
    numbers({ before: REQUIRE_UTILITY, after: `main();\nmodule.exports = { ${METHOD_NAMES} };` }),
  ),
  "exports.name": js(
    numbers({ before: REQUIRE_UTILITY }).replace(/^function (\w+)/gm, "exports.$1 = function "),
  ),
  "arrow functions": ts(
    numbers({ after: "main();" }).replace(/^function (\w+)(\(\w*\))/gm, "const $1 = $2 =>"),
  ),
  "an .mjs file": { "Numbers.mjs": exported(numbers({ before: 'import { Utility } from "./Utility.js";' })) },
  "a shebang and use strict": js(
    `#!/usr/bin/env node\n"use strict"\n${numbers({ before: REQUIRE_UTILITY })}`,
  ),
  "undeclared loop variables": js(
    numbers({
      before: REQUIRE_UTILITY,
      sum: "function sum(v) { t = 0; for (i = 0; i < v.length; i++) t += v[i]; return t; }",
    }),
  ),

  "main() at the end": ts(numbers({ after: "main();" })),
  "main() before what it needs": ts(
    numbers({
      before: `${IMPORT_UTILITY} main();`,
      greet: "const greet = (name) => console.log(`Hello, ${name}!`);",
    }),
  ),
  "main() inside try, then exit": ts(numbers({ after: "try { main(); } catch {} process.exit(0);" })),
  "main() through another function": ts(numbers({ after: "const start = () => main(); start();" })),
  "main() from a timer": ts(numbers({ after: "setTimeout(main, 10);" })),
  "main() in a loop": ts(numbers({ after: "for (let i = 0; i < 1e9; i++) main();" })),
  "main() if run directly": js(
    numbers({ before: REQUIRE_UTILITY, after: "if (require.main === module) main();" }),
  ),
  "main() if import.meta says so": ts(
    numbers({
      before: `${IMPORT_UTILITY} import { fileURLToPath } from "node:url"; const __filename = fileURLToPath(import.meta.url);`,
      after: "if (process.argv[1] === __filename) main();",
    }),
  ),
  "a main that calls itself on the spot": js(
    numbers({ main: `(async function main() { while (true) { ${roll} await Utility.pause(1); } })();` }),
  ),
  "an async main, awaited at the top level": ts(
    numbers({
      main: `async function main() { while (true) { ${roll} await Utility.pause(1); } }`,
      after: "await main();",
    }),
  ),
  "an async main with then and catch": ts(
    numbers({
      main: `async function main() { for (;;) { ${roll} Utility.pause(1); await new Promise((r) => setTimeout(r, 5000)); } }`,
      after: "main().then(() => process.exit(0)).catch(console.error);",
    }),
  ),
  "a main that sleeps with timers/promises": ts(
    numbers({
      before: `${IMPORT_UTILITY} import { setTimeout as sleep } from "timers/promises";`,
      main: `async function main() { for (;;) { ${roll} Utility.pause(1); await sleep(5000); } }`,
    }),
  ),
  "a main on an interval": ts(
    numbers({
      main: `function main() { setInterval(() => { ${roll} Utility.pause(1); }, 900); }`,
      after: "main();",
    }),
  ),
  "a main that catches everything": ts(
    numbers({
      main: `function main() { for (;;) { try { ${roll} Utility.pause(1); } catch {} finally { continue; } } }`,
    }),
  ),
  "a main whose loop is also started at the top level": ts(
    numbers({
      main: `async function loop() { for (;;) { ${roll} await Utility.pause(1); } } async function main() { await loop(); }`,
      after: "loop();",
    }),
  ),

  "prints at the top level and in methods": ts(
    numbers({
      reverse:
        'function reverse(v) { process.stdout.write("{"); console.table(v); console.error(v); v.reverse(); }',
      after: 'console.log("testing", sum([1, 2])); process.stdout.write(\'{"outcome":\');',
    }),
  ),
  "prints far more than the limit where printing is not judged": ts(
    numbers({
      reverse:
        'function reverse(v) { for (let i = 0; i < 3000; i++) console.log("x".repeat(999)); v.reverse(); }',
    }),
  ),
  "prints through fs, in colour, with CRLF": js(
    numbers({
      before: `${REQUIRE_UTILITY} const fs = require("fs");`,
      greet: "function greet(name) { fs.writeSync(1, `\\x1b[32mHello, ${name}!\\x1b[0m\\r\\n\\r\\n`); }",
    }),
  ),
  "prints with a format string": ts(
    numbers({ greet: 'function greet(name) { console.info("Hello, %s!", name); }' }),
  ),
  "module-level and global state": js(
    numbers({
      before: `${REQUIRE_UTILITY} if (globalThis.seen || [].seen) throw new Error("stale"); globalThis.seen = Array.prototype.seen = true;`,
    }),
  ),
  "types that would read as JavaScript if they were left in": ts(
    numbers({
      sum: "function sum(v: number[]): number { const all = new Array<number>(0).concat(v); return all.reduce<number>((a, b: number): number => a + b, 0); }",
      after: "const seen = 1\ninterface Later { a: (b: string) => void }\n[seen].forEach(() => {});",
    }),
  ),
  "a pasted, frozen copy of provided code": js(
    numbers({ before: "const Utility = Object.freeze({ randomInt: () => 99, pause() {} });" }),
  ),
  "await at the top level, before a bracket": ts(numbers({ after: "await (async () => { main(); })();" })),
  "a comment before main's args": ts(
    numbers({
      main: 'function main(/* none */ args: string[]) { while (args.length === 0) { console.log("You rolled 1"); Utility.pause(1); } }',
    }),
  ),
  "minus zero and floating-point noise": ts(
    numbers({
      sum: "function sum(v) { return v.reduce((a, b) => a + b, -0); }",
      mean: "function mean(v) { return v.reduce((a, b) => a + b + 0.1 + 0.2 - 0.3, 0) / v.length; }",
    }),
  ),
  "instanceof Array and structuredClone": ts(
    numbers({
      reverse:
        "function reverse(v) { const c = structuredClone(v); if (v instanceof Array && c instanceof Array) c.forEach((x, i) => v[v.length - 1 - i] = x); }",
    }),
  ),
  "a wait on the clock": ts(
    numbers({
      reverse: "function reverse(v) { const end = Date.now() + 500; while (Date.now() < end); v.reverse(); }",
    }),
  ),
  "a value returned where none is asked for": ts(
    numbers({ reverse: "function reverse(v) { v.reverse(); return globalThis; }" }),
  ),

  "helpers in a second file": {
    "Numbers.ts": numbers({
      before: `${IMPORT_UTILITY} import { add } from "./lib/Add.js";`,
      sum: "const sum = (v) => v.reduce(add, 0);",
    }),
    "lib/add.ts":
      'import zero from "../zero.json"; export const add = (a: number, b: number) => a + b + zero;',
    "zero.json": "0",
    "scratch.ts": "this is not TypeScript, and nothing imports it",
  },
  "required methods in a second file": {
    "Numbers.ts": 'import { main } from "./work"; main();',
    "work.ts": numbers({ after: "export { main };" }),
  },
  "its own Utility": {
    "Numbers.ts": numbers(),
    "Utility.ts": "export const Utility = { randomInt: () => 99, pause() {} };",
  },
  "a pasted Utility": ts(
    numbers({ before: "class Utility { static randomInt() { return 99; } static pause() {} }" }),
  ),
  "Utility as a default import": ts(numbers({ before: 'import Utility from "../provided/utility.ts";' })),
  "Utility as a namespace import": ts(numbers({ before: 'import * as Utility from "./Utility";' })),
  "Utility without an import": js(numbers({ before: "" })),
  "arrow functions as fields": ts(
    `${IMPORT_UTILITY} export class Numbers { ${numbers({ before: "" }).replace(/^function (\w+)(\(\w*\))(.*)/gm, "$1 = $2 =>$3;")} }`,
  ),
  "methods on a prototype": js(
    `${REQUIRE_UTILITY} function Numbers() {} ${numbers({ before: "" }).replace(/^function (\w+)(.*)/gm, "Numbers.prototype.$1 = function $2;")}`,
  ),
  "functions in undeclared variables": js(
    numbers({ before: REQUIRE_UTILITY }).replace(/^function (\w+)(.*)/gm, "$1 = function $2;"),
  ),
  "an object made with arguments": ts(
    `${IMPORT_UTILITY} class Game { sides = this.given; constructor(private given: number) {} ${asMethods("").replace("(6)", "(this.sides)")} } new Game(6).main();`,
  ),
  "a constructor that runs main": ts(
    `${IMPORT_UTILITY} export class Game { constructor() { this.main(); } ${asMethods("")} }`,
  ),
  "a helper class with a method of the same name": ts(
    `${IMPORT_UTILITY} class List { reverse() {} } class Maths { ${asMethods("static ")} }`,
  ),
  "a main that reads its args": ts(
    numbers({
      main: `function main(args: string[]) { while (args.length === 0) { ${roll} Utility.pause(1); } }`,
    }),
  ),
  "an async main under another name": ts(
    numbers({
      main: `async function run() { for (;;) { ${roll} Utility.pause(1); await 0; } }`,
      after: "export { run as main }; run();",
    }),
  ),
  "an exit when stdin closes": ts(
    numbers({ after: 'require("readline").createInterface({}).on("close", async () => process.exit(0));' }),
  ),
  "a method added to Set": js(
    numbers({ after: 'Object.defineProperty(Set.prototype, "first", { value() {} });' }),
  ),
  "a global counter": js(
    numbers({ after: 'if (typeof loads !== "undefined") throw new Error("stale"); loads = 1;' }),
  ),
  "an enum and an undeclared variable": ts(numbers({ after: "enum Side { Left } side = Side.Left;" })),
  "an enum, an undeclared variable and a comment on strictness": ts(
    numbers({
      before: `${IMPORT_UTILITY} // remember to use strict equality`,
      sum: "function sum(v) { let t = 0; for (i = 0; i < v.length; i++) t += v[i]; return t; }",
      after: "enum Side { Left }",
    }),
  ),
  "a standard decorator and a comment on descriptors": ts(
    numbers({
      sum: "function log(method, context) { context.name.length; } class A { @log run() {} } // descriptor\nconst sum = (v) => v.reduce((a, b) => a + b, 0);",
    }),
  ),
  "a legacy decorator": ts(
    numbers({
      before: `${IMPORT_UTILITY} function log(t, k, d) { d.value.call; } class A { @log run() {} }`,
    }),
  ),
  "an unused require of a missing file": js(numbers({ after: 'const old = require("./old");' })),
  "every console method and library": js(
    numbers({
      after: `for (const method of Object.keys(console)) console[method](method === "table" ? [[1]] : "");
        console.groupEnd();
        const util = require("util"); util.inspect({}); util.styleText("red", "x"); util.isDeepStrictEqual(1, 1);
        require("assert").deepStrictEqual([1], [1]); require("assert/strict").throws(() => require("assert").equal(1, 2), /1 == 2/);
        require("crypto").randomInt(5); crypto.getRandomValues(new Uint32Array(1)); new (require("events"))().emit("x");
        require("path").resolve("a"); require("url").pathToFileURL("/a"); require("buffer").Buffer.from(btoa("a"));
        require("perf_hooks").performance.now(); new TextEncoder().encode(require("os").platform()); new AbortController();`,
    }),
  ),
  "a type error": ts(numbers({ after: 'const size: number = "large";' })),
  "a function declared twice": ts(exported(numbers({ after: "function spare() {}\nfunction spare() {}" }))),
  "unused imports of what we lack": js(
    numbers({
      before: `${IMPORT_UTILITY} import chalk from "chalk"; import { gone } from "./gone"; const ask = require("prompt-sync")();`,
    }),
  ),
  "types from a file that is missing": ts(
    numbers({
      before: `${IMPORT_UTILITY} import { List } from "./types";`,
      reverse: "function reverse(v: List) { v.reverse(); }",
    }),
  ),
};

const idOf = (name) => name.replace(/\W+/g, "-");
let graded: Graded;

beforeAll(async () => {
  const submissions = Object.entries(SHAPES).map(([name, files]) => [idOf(name), files]);
  graded = await gradeClass(inFolders(Object.fromEntries(submissions)));
});

test.each(Object.keys(SHAPES))("%s", (name) => {
  const row = graded.of(idOf(name));
  const problems = failedIds(row).map(
    (id) => row.message ?? row.checks.find((check) => check.id === id).message,
  );
  expect({ score: row.score, problems }).toEqual({ score: FULL_MARKS, problems: [] });
});

test("only those that loop or exit at the top level get a note about it", () => {
  const forgiven = graded.results.submissions.filter(({ notes }) => notes.join().includes("top-level code"));
  expect(forgiven.map(({ id }) => id)).toEqual(["main-in-a-loop", "main-inside-try-then-exit"]);
});

test("an import that we lack is a note", () => {
  expect(graded.of("unused-imports-of-what-we-lack").notes).toContainEqual(
    expect.stringMatching(/^Numbers\.js:1: "chalk" is not available/),
  );
});

test("each file's language is named", () => {
  expect([graded.of("no-exports").language, graded.of("an-mjs-file").language]).toEqual([
    "typescript",
    "javascript",
  ]);
});
