// `grade init --from` on TypeScript and JavaScript solutions, and grading with what it writes.

import path from "node:path";
import { once } from "../../common/once";
import { checkOf, failedIds, start } from "../../testing/command";
import { changed, courseFrom, referenceText } from "../../testing/from-solution";
import { testWithJdk } from "../../testing/jdk";
import { ROOT, writeFiles } from "../../testing/workspace";

describe("a TypeScript module", () => {
  const BAG = referenceText("typescript/shopping-bag.ts");
  const course = once(() => courseFrom({ "src/shopping-bag.ts": BAG, "src/shopping-bag.test.ts": "" }));
  const WRONG = {
    ShoppingBag: ["splice(i, 1)", "splice(i)"],
    TAX: ["TAX = 0.2", "TAX = 0.3"],
    area: ["squared(s.side)", "s.side"],
    sumTree: ["s + sumTree(c)", "s + c.value"],
    tally: ["(r[w] ?? 0) + 1", "1"],
    minMax: ["Math.max(...xs)", "xs[0]"],
    greet: ['"Hi"', '"Hey"'],
    union: ["[...a, ...b]", "a"],
    nextDay: ["86400000", "3600000"],
    big: ["return n * n", "return Number(n * n)"],
    map: ["xs.map((x) => f(x))", "xs.map((x) => f(f(x)))"],
    each: ["xs.forEach(f)", "xs.forEach((x) => f(x, 0))"],
    sortBy: ["sort(compare)", "sort()"],
    adder: ["=> x + n", "=> x - n"],
    counter: ["n++;", "n += 2;"],
    later: ["export async function later", "export const later = (x) => x * 2;\nasync function unused"],
    other: ["? Size.Large", "? Size.Small"],
    id: ["| null) {\n  return x;", "| null) {\n  return x ?? undefined;"],
  };

  test("each wrong member loses its own check, and the starter earns nothing", async () => {
    const { read, grade } = await course();
    const starter = read("fixtures/starters/lab/shopping-bag.ts");
    expect(starter).not.toMatch(/private|squared|0\.2/);
    const { of } = await grade({
      wrong: { "shopping-bag.ts": changed(BAG, ...Object.values(WRONG)) },
      right: {
        "ShoppingBag.ts": changed(
          BAG,
          ["return xs[0]", "return xs[0] ?? 0"],
          ["xs.forEach(f)", "for (const [i, x] of xs.entries()) f(x, i)"],
        ),
      },
      starter: { "shopping-bag.ts": starter },
    });
    expect(failedIds(of("wrong"))).toEqual(Object.keys(WRONG));
    expect(failedIds(of("right"))).toEqual([]);
    expect(of("starter")).toMatchObject({ status: "graded", score: 0 });
  });

  test("the spec is typed, so that an editor marks a wrong name or argument", async () => {
    const { folder, read } = await course();
    const typeCheck = () =>
      start(process.execPath, [path.join(ROOT, "node_modules/typescript/bin/tsc")], { cwd: folder }).ended;
    const spec = read("specs/lab/lab.spec.ts");
    const body = (statement) => `check("x", "", { points: 1 }, async ({ student }) => { ${statement} });\n`;
    const right = body('const total: number = await (await student.ShoppingBag("ada")).total(); void total;');
    const wrong = [
      'check("a", "", { points: 1, calls: "aria" });\n',
      'check("b", "", { points: 1, calls: "ShoppingBag", methods: ["ad"] });\n',
      body("await student.tally([1]);"),
    ];
    writeFiles(folder, { "specs/lab/lab.spec.ts": spec + right + wrong.join("") });
    const { stdout } = await typeCheck();
    writeFiles(folder, { "specs/lab/lab.spec.ts": spec });
    const firstWrong = spec.split("\n").length + 1;
    const lines = [...stdout.matchAll(/^(\S+)\((\d+),/gm)].map(
      ([, file, line]) => `${path.basename(file)}:${line}`,
    );
    expect([...new Set(lines)]).toEqual([0, 1, 2].map((offset) => `lab.spec.ts:${firstWrong + offset}`));
  });
});

test("JavaScript is read from its JSDoc, with constructor functions and a module's state", async () => {
  const BANK = referenceText("javascript/bank.js");
  const course = await courseFrom({ "bank.js": BANK }, "bank.js");
  expect(course.stdout).toContain("bank.untyped(any): x has no type.");
  expect(course.read("fixtures/starters/lab/bank.js")).not.toMatch(/private|\.log/);
  const { of } = await course.grade({
    wrong: {
      "bank.js": changed(
        BANK,
        ["amount <= 0", "amount < 0"],
        ["k = 2", "k = 1"],
        ["total += n", "total = n"],
      ),
    },
    right: { "bank.js": BANK.replaceAll("this.log", "this.history").replace("a + b)", "a + b, 0)") },
  });
  expect(failedIds(of("wrong"))).toEqual(["Account", "scale", "addUp", "getTotal"]);
  expect(failedIds(of("right"))).toEqual([]);
});

testWithJdk("a Java student can answer records, dictionaries and callbacks", async () => {
  const course = await courseFrom({
    "Shop.ts": `export interface Item { name: string; count: number }
      export function stock(items: Item[], wanted: (item: Item) => boolean): Record<string, number> {
        return Object.fromEntries(items.filter(wanted).map(({ name, count }) => [name, count]));
      }
      export function find(items: Item[], name: string): Item | undefined { return items.find((item) => item.name === name); }`,
  });
  const shop = `import java.util.*; public class Shop {
    record Item(String name, int count) {}
    static Map<String, Integer> stock(List<Item> items, java.util.function.Predicate<Item> wanted) {
      Map<String, Integer> stock = new HashMap<>();
      for (Item item : items) if (wanted.test(item)) stock.put(item.name(), item.count());
      return stock;
    }
    static Item find(Item[] items, String name) { for (Item item : items) if (item.name().equals(name)) return item; return null; }
  }`;
  const wrong = changed(
    shop,
    ["if (wanted.test(item)) ", ""],
    ["item.name().equals(name)", "item.name() == name"],
  );
  const { of } = await course.grade({ right: { "Shop.java": shop }, wrong: { "Shop.java": wrong } });
  expect([of("right").score, failedIds(of("wrong"))]).toEqual([2, ["stock", "find"]]);
});

test("generated records have different ids, and a wrong record in a list is named", async () => {
  const SHELF = `export interface Book { id: number; title: string }
    export function without(books: Book[], id: number): Book[] { return books.filter((book) => book.id !== id); }`;
  const course = await courseFrom({ "shelf.ts": SHELF });
  const onlyFirst = "books.filter((_, at) => at !== books.findIndex((book) => book.id === id))";
  const { of } = await course.grade({
    right: { "shelf.ts": changed(SHELF, ["books.filter((book) => book.id !== id)", onlyFirst]) },
    wrong: { "shelf.ts": changed(SHELF, ["!== id)", "!== id).map((book) => ({ ...book, id: 1000 }))"]) },
  });
  expect(of("right").score).toBe(1);
  expect(checkOf(of("wrong"), "without").message).toMatch(/result\[0\]\.id should be -?\d+, but is 1000/);
});

test("cases reach the reference's own limits: a length, a letter's case and a refused size", async () => {
  const QUIZ = `export function short(name: string): string { return name.slice(0, 10); }
    export function isRight(answer: string, key: string): boolean { return answer.toLowerCase() === key.toLowerCase(); }
    export class Trials {
      constructor(private side: number, private runs: number) { if (side <= 0 || runs <= 0) throw new RangeError("size"); }
      cells(): number { return this.side * this.side * this.runs; }
    }`;
  const course = await courseFrom({ "quiz.ts": QUIZ });
  const manifest = { ...JSON.parse(course.read("specs/lab/assignment.json")), seed: 1 };
  writeFiles(course.folder, { "specs/lab/assignment.json": JSON.stringify(manifest) });
  const wrong = changed(
    QUIZ,
    ["0, 10", "0, 11"],
    ["answer.toLowerCase()", "answer"],
    ["runs <= 0", "runs < 0"],
  );
  const { of } = await course.grade({ wrong: { "quiz.ts": wrong } });
  expect(failedIds(of("wrong"))).toEqual(["Trials", "short", "isRight"]);
});

test("a check that the whole class fails is pointed out", async () => {
  const HALF = "export function half(n: number): number { return n / 2; }";
  const course = await courseFrom({ "half.ts": `export const PARTS = 2;\n${HALF}` });
  const { stdout } = await course.grade(
    Object.fromEntries([..."abcde"].map((id) => [id, { "half.ts": HALF }])),
  );
  expect(stdout).toMatch(/Nobody passes these checks[^]*?:\s+PARTS\n/);
});

describe("an author's own checks", () => {
  const LOG = `export class Log {
    private lines: number[];
    constructor(first: number[]) { this.lines = [...first]; }
    add(line: number): void { if (line < 0) throw new RangeError("negative line"); this.lines.push(line); }
    all(): number[] { return [...this.lines]; }
    show(): void { console.log(this.lines.join("-")); }
    nth(index: number): number { while (index >= this.lines.length); return this.lines[index]; }
  }
  export function steps(n: number): number { let count = 0; while (n !== 0) { n -= 2; count++; if (n < -1e9) n = -1; } return count; }
  export function half(n: number): number { return n / 2; }`;

  test("can limit methods and arguments, demand copies, and see messages and printed text", async () => {
    const course = await courseFrom({ "Log.ts": LOG.replace(/^.*(nth|steps)\(.*$/gm, "") });
    writeFiles(course.folder, { "reference/lab/Log.ts": LOG });
    course.setChecks(`
      check("plain", "", { points: 1, calls: "Log", methods: ["add", "all"], given: { add: { line: fc.nat(9) } } });
      check("copies", "", { points: 1, calls: "Log", methods: ["all"], copies: true });
      check("endless", "", { points: 1, calls: "steps", given: { n: fc.integer({ min: -4, max: 0 }) } });
      check("even", "", { points: 1, calls: "half", precondition: ({ n }) => n % 2 === 0 });
      check("script", "", { points: 1, script: async ({ student, sample }) => {
        const log = await student.Log(sample(fc.nat(9), 3));
        await log.add(await log.nth(1));
        await log.show();
      } });
      check("body", "", { points: 1 }, async ({ student, observe, expectThrows }) => {
        const log = await student.Log([1, 2]);
        expect((await observe(() => log.show())).printed).toBe("1-2\\n");
        await expectThrows(log.add(-1), "RangeError", "negative");
      });`);
    const variant = (...changes) => ({ "Log.ts": changed(LOG, ...changes) });
    const { of } = await course.grade({
      right: variant(["n / 2", "n >> 1"], ["while (n !== 0)", "while (n > 0)"]),
      keeps: variant(["[...first]", "first"]),
      leaks: variant(["return [...this.lines]", "return this.lines"]),
      joins: variant(['join("-")', 'join("+")']),
      message: variant(["negative line", "bad line"]),
    });
    const failures = Object.fromEntries(
      ["right", "keeps", "leaks", "joins", "message"].map((id) => [id, failedIds(of(id))]),
    );
    expect(failures).toEqual({
      right: [],
      keeps: ["copies"],
      leaks: ["copies"],
      joins: ["script", "body"],
      message: ["body"],
    });
    expect(checkOf(of("leaks"), "copies").evidence.call).toMatch(
      /const (values\d*).* = log\.all\(\);\n +\1\[\d\] = /,
    );
    expect(checkOf(of("message"), "body").message).toContain('Its message should contain "negative".');
  });
});

test.each([
  ["does not compile", "export function one() {\n  return (;\n}", /bad\.ts:2: /],
  [
    "has a type that cannot be carried",
    "\nexport function test(pattern: RegExp) {}",
    /bad\.ts:2: test uses the type RegExp/,
  ],
  [
    "has nothing to check",
    "export const roll = () => Math.random();",
    /No check can be generated[^]*roll: its results are random/,
  ],
])("a solution that %s gets one message and exit 2", async (_, text, message) => {
  const { code, stdout, stderr } = await courseFrom({ "bad.ts": text }, "bad.ts");
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});
