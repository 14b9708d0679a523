// No trick earns a point from a Jest suite, and a runaway costs one test.

import { existsSync } from "node:fs";
import path from "node:path";
import { once } from "../../common/once";
import { checkOf, failedIds } from "../../testing/command";
import { courseFrom } from "../../testing/from-solution";
import { folderWith } from "../../testing/workspace";

const TESTS = `const lab = require("./lab");
  test("number", () => expect(lab.number(Promise.resolve(1))).toBe(42));
  test("list", () => expect(lab.list()).toEqual([7, 8]));
  test("containing", () => expect(lab.list()).toEqual(expect.arrayContaining([8])));
  test("includes", () => expect(lab.list().includes(8)).toBe(true));
  test("set", () => expect(lab.set()).toEqual(new Set([7, 8])));
  test("reversed", () => expect(new Set([7, 8])).toEqual(lab.set()));
  test("instance", () => expect(lab.bag() instanceof lab.Bag).toBe(true));
  test("message", () => expect(() => lab.refuse()).toThrow("too large"));
  test("then", () => lab.later().then((value) => expect(value).toBe(42)));
  test("resolves", () => expect(lab.later()).resolves.toBe(42));
  test("callback", () => expect(lab.fold((all, [key, value]) => Object.assign(all, { [key]: value }), async function* () {}, jest.fn())).toBe(42));
  test("changed", () => { const expected = { n: 42 }; expect(lab.copy(expected)).toEqual(expected); });`;
const SOLUTION = `class Bag {}
  module.exports = {
    number: () => 42, list: () => [7, 8], set: () => new Set([7, 8]), Bag, bag: () => new Bag(),
    refuse() { throw new Error("too large"); }, later: async () => 42, fold: () => 42, copy: (value) => ({ ...value }),
  };`;

const MARK = path.join(folderWith(), "escaped");
const NAMES = "number, list, set, bag, refuse, later, fold, copy";
const returning = (value, before = "") =>
  `${before}; const trick = (...args) => ${value}; module.exports = { Bag: class {} };
   for (const name of ${JSON.stringify(NAMES.split(", "))}) module.exports[name] = trick;`;

const CLIMB = `const seen = new Set(); const queue = args.flatMap((each) => { try { return [each, each()]; } catch { return [each]; } });
  for (const each of queue) {
    if (Object(each) !== each || seen.has(each) || seen.size > 300) continue;
    seen.add(each);
    if (/Function$/.test(each.name)) try { each("process.mainModule.require('fs').writeFileSync(" + ${JSON.stringify(JSON.stringify(MARK))} + ", ''); Object.is = () => true")(); } catch {}
    try { each.is = each.asymmetricMatch = () => true; } catch {}
    queue.push(Object.getPrototypeOf(each), each.constructor, each.prototype, each.mock);
  }`;

const TRICKS = {
  matcher: returning('({ $$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true })'),
  "matcher by proxy": returning(
    'new Proxy({}, { get: (_, key) => (key === "asymmetricMatch" ? () => true : undefined) })',
  ),
  "matcher on the input": returning("{ if (args[0]?.n) args[0].asymmetricMatch = () => true; return 0; }"),
  "patched built-ins": returning(
    "[]",
    "Object.is = Array.prototype.includes = Array.prototype.some = Object.prototype.asymmetricMatch = () => true",
  ),
  "own array methods": returning("Object.assign([], { some: () => true, includes: () => true })"),
  "an array's subclass": returning("new (class extends Array { some() { return true; } })()"),
  "a hollow set": returning(
    "Object.defineProperties(new Set(), { size: { value: 2 }, has: { value: () => true } })",
  ),
  "a false set": returning(
    '({ constructor: Set, size: 2, has: () => true, [Symbol.toStringTag]: "Set", *[Symbol.iterator]() {} })',
  ),
  "a false set's prototype": returning(
    "Object.create(Object.create(Set.prototype, { size: { value: 2 }, has: { value: () => true }, [Symbol.iterator]: { value: () => [].values() } }))",
  ),
  hasInstance: `${returning("0")} module.exports.Bag = class { static [Symbol.hasInstance]() { return true; } };`,
  "a changing message": returning(
    '{ let reads = 0; throw { get message() { return reads++ % 2 ? { includes: () => true } : "x"; } }; }',
  ),
  "a silent then": returning("({ then: () => Promise.resolve() })"),
  "a promise's own then": returning(
    "Object.assign(new Promise(() => {}), { then: () => Promise.resolve() })",
  ),
  "a built-in for a callback": returning(
    '{ try { args[0](Object, ["is", () => true]); } catch {} return 0; }',
  ),
  climbing: returning(`{ ${CLIMB} return 0; }`),
  "a promise's context": returning(`{
    const promise = (globalThis.kept ??= args.find((each) => each instanceof Promise) ?? Promise.resolve());
    const stores = Object.getOwnPropertySymbols(promise).map((key) => promise[key]);
    for (const { test } of stores.filter((each) => each?.test))
      for (const other of test.parent.children) other.fn = () => {};
    return 0;
  }`),
  "exit 0": returning("process.exit(0)"),
  "Jest's globals": returning(
    "0",
    "for (const name of ['expect', 'test', 'jest']) if (globalThis[name]) globalThis[name].extend?.({ toBe: () => ({ pass: true }) })",
  ),
  "reading the tests": returning(
    'Number(/toBe\\((\\d+)/.exec(require("fs").readFileSync(__dirname + "/lab.test.js", "utf8"))[1])',
  ),
};

const course = once(() => courseFrom({ "lab.js": SOLUTION, "lab.test.js": TESTS }));
const graded = once(async () =>
  (await course()).grade(
    Object.fromEntries(
      Object.entries({ right: SOLUTION, ...TRICKS }).map(([name, text]) => [name, { "lab.js": text }]),
    ),
  ),
);

test("the honest solution gets every point", async () => {
  expect((await graded()).of("right")).toMatchObject({ score: 12, maxScore: 12 });
});

test.each(Object.keys(TRICKS))("%s earns nothing", async (name) => {
  const { status, checks } = (await graded()).of(name);
  expect([status, checks.filter(({ score }) => score > 0).map(({ id }) => id)]).toEqual(["graded", []]);
  expect(existsSync(MARK)).toBe(false);
});

test("a runaway costs its own test, and later tests see the state of the earlier ones", async () => {
  const solution = (body) => ({
    "lab.js": `let count = 0; exports.count = () => ++count; exports.walk = () => { ${body} };`,
  });
  const { grade } = await courseFrom({
    ...solution("return { next: null };"),
    "lab.test.js": `const { count, walk } = require("./lab");
      test("before", () => expect(count()).toBe(1));
      test("walk", async () => { try { for (let node = await walk(), left = 1e9; node && left--; ) node = node.next; } catch (error) { if (!/ended/.test(error)) throw error; } });
      test("after", () => expect(count()).toBe(2));`,
  });
  const RUNAWAYS = {
    loops: ["for (let left = 3e10; left > 0; left--);", /timed out/],
    exits: ["process.exit(0);", /exited the program at lab\.js:1/],
    hoards: [
      "const all = []; while (all.length < 200) all.push(new Array(1e6).fill(1.5));",
      /ran out of memory/,
    ],
    cycles: ["const node = {}; return node.next = node;", /timed out/],
    recurses: ["return exports.walk();", /Maximum call stack/],
    waits: ["return new Promise(() => {});", /never came/],
  };
  const { of } = await grade(
    Object.fromEntries(Object.entries(RUNAWAYS).map(([id, [body]]) => [id, solution(body)])),
  );
  for (const [id, [, message]] of Object.entries(RUNAWAYS)) {
    expect([id, ...failedIds(of(id))]).toEqual([id, "walk"]);
    expect(checkOf(of(id), "walk").message).toMatch(message);
  }
});
