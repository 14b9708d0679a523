// Which function or class a file stands for, and provided code in each of its forms.

import { once } from "../../common/once";
import { checkOf, gradeClass } from "../../testing/command";
import { type Files, folderWith, inFolders } from "../../testing/workspace";

function gradedOn(modules: object, checks: string, course: Files, submissions: Record<string, Files>) {
  const manifest = { schemaVersion: 1, name: "a", modules, provided: "../../provided" };
  return once(() => {
    const folder = folderWith({
      "specs/a/assignment.json": JSON.stringify(manifest),
      "specs/a/a.spec.ts": `import { checksFor } from "plumbline"; const check = checksFor(); ${checks}`,
      "provided/": "",
      ...course,
    });
    return gradeClass(inFolders(submissions), ["--assignment", folder]);
  });
}

function testFullMarks(submissions: object, graded: ReturnType<typeof gradedOn>): void {
  test.each(Object.keys(submissions))("%s gets full marks", async (id) => {
    const { score, maxScore, message, checks } = (await graded()).of(id);
    const problems = [message, ...checks.map((check) => check.message)].filter(Boolean);
    expect({ score, problems }).toEqual({ score: maxScore, problems: [] });
  });
}

describe("one function", () => {
  const js = (text: string): Files => ({ "twice.js": text });
  const HELPER = "function twice(n, factor) { return n * factor; }";
  const RIGHT = {
    "module-exports": js("module.exports = (n) => 2 * n;"),
    "default-export": js("export default function (n) { return 2 * n; }"),
    "another-name": js("const double = (n) => 2 * n; export default double;"),
    "export-equals": { "twice.ts": "export = (n: number): number => 2 * n;" },
    "beside-a-helper": js(`${HELPER} module.exports = (n) => twice(n, 2);`),
    "default-object-beside-a-helper": js(`${HELPER} export default { twice: (n) => twice(n, 2) };`),
    "static-beside-a-helper": js(`${HELPER} export class Maths { static twice(n) { return twice(n, 2); } }`),
    "method-beside-a-helper": js(`${HELPER} export default class { twice(n) { return twice(n, 2); } }`),
    "exports-its-main": js("function twice(n) { return 2 * n; } export default function main() {}"),
    "exports-a-demo": js("function twice(n) { return 2 * n; } export default () => console.log(twice(2));"),
    "exports-a-runner": js(
      "function twice(n) { return 2 * n; } module.exports = function run(n) { console.log(twice(n)); };",
    ),
    "replaced-after-export": js("export function twice(n) {} twice = (n) => 2 * n;"),
    "with-a-demo": js("module.exports = (n) => 2 * n; process.exit(0);"),
  };
  const graded = gradedOn(
    { twice: { "static int twice(int n)": "" } },
    'check("twice", "", { points: 1, calls: "twice" });',
    { "reference/a/twice.js": "export const twice = (n) => 2 * n;" },
    { ...RIGHT, "exports-a-wrong-one": js("function twice(n) { return 2 * n; } module.exports = (n) => n;") },
  );
  testFullMarks(RIGHT, graded);

  test("a wrong export is graded rather than a right declaration", async () => {
    expect((await graded()).of("exports-a-wrong-one")).toMatchObject({ status: "graded", score: 0 });
  });
});

describe("two classes", () => {
  const [SPEAK, BARK] = ['speak() { return "miaow"; }', 'bark() { return "woof"; }'];
  const RIGHT = {
    "constructor-functions": {
      "index.js": `function Cat() {} Cat.prototype = { ${SPEAK} };
        function Dog() { this.bark=() => "woof"; } module.exports = { Cat, Dog };`,
    },
    "class-expressions": { "index.js": `exports.Cat = class { ${SPEAK} }; const Dog = class { ${BARK} };` },
    aliases: { "pets.ts": `class A { ${SPEAK} } class B { ${BARK} } export { A as Cat, B as Dog };` },
    "exported-before-declared": {
      "Cat.js": `class Cat { speak() {} } module.exports = class Kitten extends Cat { ${SPEAK} };`,
      "Dog.js": `class Dog { ${BARK} } export default class Lead {}`,
    },
  };
  const graded = gradedOn(
    { Cat: { "Cat()": "", "String speak()": "" }, Dog: { "Dog()": "", "String bark()": "" } },
    `check("both", "", { points: 1 }, async ({ student }) => {
      expect([await (await student.Cat()).speak(), await (await student.Dog()).bark()]).toEqual(["miaow", "woof"]);
    });`,
    { "reference/a/index.js": `export class Cat { ${SPEAK} } export class Dog { ${BARK} }` },
    RIGHT,
  );
  testFullMarks(RIGHT, graded);
});

describe("provided JavaScript", () => {
  const X_OF = "export const xOf = (p) => (p instanceof Point ? p.x : NaN);";
  const RIGHT = {
    "no-import": { "Main.js": "export const xOf = (p) => p.x;" },
    "named-import": { "Main.ts": `import { Point } from "./Point.js"; ${X_OF}` },
    "default-import": { "Main.js": `import Point from "./Point"; ${X_OF}` },
    require: { "main.js": `const Point = require("./Point"); ${X_OF.replace("export const ", "exports.")}` },
    "its-own-copy": {
      "Main.js": `import { Point } from "./Point"; ${X_OF}`,
      "Point.js": "export class Point {}",
    },
    "other-forms": {
      "Main.js": `import Scale from "./Scale.mjs"; import { zero } from "./script.js";
        export const xOf = (p) => new Scale().of(p.x) + zero();`,
    },
  };
  const graded = gradedOn(
    {
      Point: { "Point(int x)": "" },
      Driver: { "static int drive()": "" },
      Main: { "static int xOf(Point p)": "" },
    },
    `check("x", "", { points: 1 }, async ({ student }) => expect(await student.xOf(await student.Point(3))).toBe(3));
    check("drive", "", { points: 1 }, async ({ student }) => expect(await student.drive()).toBe(5));`,
    {
      "provided/Point.js": "module.exports = class Point { constructor(x) { this.x = x; } };",
      "provided/Point.d.ts": "export class Point { x: number }",
      "provided/Scale.mjs": "export default class Scale { of(x) { return x; } }",
      "provided/script.js": 'require("a-package"); function zero() { return 0; }',
      "provided/start.json": "5",
      "provided/Driver.js": `const { xOf } = require("./Main"), Point = require("./Point");
        exports.drive = () => xOf(new Point(require("./start.json")));`,
      "reference/a/Main.js": "export const xOf = (p) => p.x;",
    },
    { ...RIGHT, misnamed: { "Main.js": "export const getX = (p) => p.x;" } },
  );
  testFullMarks(RIGHT, graded);

  test("there is no note about provided code", async () => {
    expect((await graded()).of("other-forms").notes).toEqual([]);
  });

  test("a student's mistake that provided code meets fails that check", async () => {
    expect(checkOf((await graded()).of("misnamed"), "drive").message).toMatch(/xOf is not a function/);
  });
});
