import ts from "typescript";
import { zip } from "../testing/archives";
import { type Graded, gradeClass } from "../testing/command";
import { FULL_MARKS, IMPORT_UTILITY, METHOD_NAMES, numbers } from "../testing/numbers";
import type { Files } from "../testing/workspace";

const RIGHT = numbers();
const WRONG = numbers({ sum: "function sum(values) { return 0; }" });
const EXPORTED = numbers({ after: `export { ${METHOD_NAMES} };` });
const MODERN = numbers({
  before: "enum Sign { Plus = 1 }",
  sum: `class Adder { static start = 0; step?: number; total = Adder.start;
    add(...all: number[]) { for (const each of all) this.total += each * Sign.Plus; return this?.total ?? 0; } }
    function sum(values: number[]) { const [...copy] = values; return new Adder().add(...copy); }`,
  greet: "async function greet(name: string) { console.log(`Hello, ${name}!`); }",
});

const CLUTTER = {
  "__MACOSX/hw/._Numbers.ts": "\0\x05\x16",
  "hw/.DS_Store": "\0",
  "hw/node_modules/numbers/Numbers.js": WRONG,
  "hw/.metadata/.history/Numbers.ts": WRONG,
  "hw/bin/Numbers.class": "\xca\xfe",
  "hw/grade-report/results.json": "{}",
};
const OWN_TOOLS = {
  "Numbers.test.ts": 'test("sum", () => { throw new Error(); });',
  "tests/Numbers.ts": 'import { sum } from "../Numbers"; console.assert(sum([]) === 0);',
  "jest.config.js": "throw new Error();",
  "tsconfig.json": "{ broken",
  "package.json": '{ "type": "module", "main": "other.js" }',
  "Utility.ts": "export const Utility = {};",
};
const utf16 = Buffer.from(`\ufeff${RIGHT}`, "utf16le");

/** Each earns full marks, with exactly these notes. */
const TOLERATED: Record<string, [Files, ...string[]]> = {
  bare: [{ "Numbers.ts": RIGHT }],
  cluttered: [{ "hw/src/Numbers.ts": RIGHT, ...CLUTTER }],
  "zipped-folder": [{ "hw.zip": zip({ "hw/src/Numbers.ts": RIGHT, ...CLUTTER }) }],
  backslashes: [{ "hw.ZIP": zip({ "hw\\Numbers.ts": RIGHT, "hw\\node_modules\\Numbers.js": WRONG }) }],
  "zip-in-zip": [{ "hw.zip": zip({ "inner.zip": zip({ "./Numbers.ts": RIGHT }) }) }],
  "backup-zip": [{ "Numbers.ts": RIGHT, "old.zip": zip({ "Numbers.ts": WRONG }) }],
  "utf8-bom": [{ "Numbers.ts": `\ufeff${RIGHT}` }],
  "utf16-le": [{ "Numbers.ts": utf16 }],
  "utf16-be": [{ "Numbers.ts": Buffer.from(utf16).swap16() }],
  "windows-1252": [{ "Numbers.ts": Buffer.from(`// Ren\xe9\n/* \xe9*/${RIGHT}`, "latin1") }],
  crlf: [{ "Numbers.ts": RIGHT.replaceAll("\n", "\r\n") }],
  "own-tools": [
    { "Numbers.ts": EXPORTED, ...OWN_TOOLS },
    "Numbers.ts was graded rather than tests/Numbers.ts.",
  ],
  "lower-case": [{ "numbers.ts": RIGHT }, "numbers.ts was graded as the module Numbers."],
  dash: [{ "Numbers-1.ts": RIGHT }, "Numbers-1.ts was graded as the module Numbers."],
  brackets: [{ "Numbers (2).ts": RIGHT }, "Numbers (2).ts was graded as the module Numbers."],
  notepad: [{ "Numbers.ts.txt": RIGHT }, "Numbers.ts.txt was graded as the module Numbers."],
  renamed: [{ "work.js": RIGHT }, "work.js was graded as the module Numbers."],
  copy: [
    { "Numbers.ts": RIGHT, "Numbers copy.ts": RIGHT.replaceAll("\n", "\r\n") },
    "Numbers copy.ts is a copy of Numbers.ts, and was left aside.",
  ],
  "old-version": [{ "Numbers.ts": RIGHT, "old.ts": WRONG }, "Numbers.ts was graded rather than old.ts."],
  barrel: [{ "Numbers.ts": 'export * from "./work";', "work.ts": EXPORTED }],
  launcher: [{ "Numbers.ts": 'import { main } from "./work"; main();', "work.ts": EXPORTED }],
  "stale-build": [
    { "src/Numbers.ts": RIGHT, "dist/Numbers.js": WRONG },
    "dist/Numbers.js is compiled from src/Numbers.ts, and was left aside.",
  ],
};

for (const [target, module] of [
  ["ES5", "CommonJS"],
  ["ES2015", "ES2015"],
  ["ES2017", "CommonJS"],
  ["ES2020", "ESNext"],
  ["ES2022", "ESNext"],
  ["ESNext", "Preserve"],
] as const) {
  for (const [kind, source] of Object.entries({ script: MODERN, module: `${IMPORT_UTILITY}\n${MODERN}` })) {
    const compilerOptions = { target: ts.ScriptTarget[target], module: ts.ModuleKind[module] };
    TOLERATED[`${kind}-as-${target}-${module}`] = [
      { "Numbers.ts": source, "Numbers.js": ts.transpileModule(source, { compilerOptions }).outputText },
      "Numbers.js is compiled from Numbers.ts, and was left aside.",
    ];
  }
}

const UNGRADED: Record<string, [Files, string, RegExp]> = {
  "two-copies": [
    { "Numbers.ts": RIGHT, "Numbers (1).ts": WRONG },
    "needs-review",
    /Numbers \(1\).ts and Numbers.ts/,
  ],
  "two-folders": [
    { "a/Numbers.ts": RIGHT, "b/Numbers.ts": WRONG },
    "needs-review",
    /a\/Numbers.ts and b\/Numbers.ts/,
  ],
  "two-languages": [
    { "Numbers.ts": RIGHT, "Numbers.js": WRONG },
    "needs-review",
    /Numbers.js and Numbers.ts/,
  ],
  "two-names": [{ "a.ts": RIGHT, "b.ts": WRONG }, "needs-review", /a.ts and b.ts/],
  rar: [{ "hw.rar": "Rar!" }, "needs-review", /hw.rar is damaged/],
  "empty-folder": [{ "/": "" }, "not-found", /it is empty/],
  "empty-file": [{ "Numbers.ts": "" }, "not-found", /Numbers.ts \(empty\)/],
  "empty-zip": [{ "hw.zip": zip({}) }, "not-found", /it is empty/],
  "other-work": [{ "Essay.ts": "function main() {}" }, "not-found", /it holds Essay.ts/],
};

let run: Graded;
beforeAll(async () => {
  const inFolders = Object.entries({ ...TOLERATED, ...UNGRADED }).flatMap(([id, [files]]) =>
    Object.entries(files).map(([name, content]) => [`${id}/${name}`, content]),
  );
  run = await gradeClass({
    ...Object.fromEntries(inFolders),
    "one-file.ts": RIGHT,
    "one-zip.zip": zip({ "Numbers.ts": RIGHT }),
  });
});

test.each(Object.entries(TOLERATED))("%s earns full marks", (id, [, ...notes]) => {
  expect(run.of(id)).toMatchObject({ status: "graded", score: FULL_MARKS });
  expect(run.of(id).notes.filter((note) => /was graded|left aside/.test(note))).toEqual(notes);
});

test.each(["one-file", "one-zip"])("%s is a submission by itself", (id) => {
  expect(run.of(id).score).toBe(FULL_MARKS);
});

test("the hash is of the text, however it was saved", () => {
  const hashes = ["bare", "one-zip", "utf8-bom", "utf16-le", "utf16-be", "crlf"].map((id) => run.of(id).hash);
  expect(new Set(hashes).size).toBe(1);
});

test.each(Object.entries(UNGRADED))("%s is not graded, and says why", (id, [, status, message]) => {
  const score = status === "not-found" ? 0 : null;
  expect(run.of(id)).toMatchObject({ status, score, message: expect.stringMatching(message) });
});

test("a submission with no score makes the exit code 3", () => {
  expect(run.code).toBe(3);
});
