import { checkOf, failedIds, grade, gradeClass } from "../testing/command";
import { courseFrom } from "../testing/from-solution";
import { testWithJdk } from "../testing/jdk";
import { makeKit } from "../testing/kit";
import { type Files, folderWith, inFolders, writeFiles } from "../testing/workspace";
import { testWithPython } from "../testing/python";

const RULES = {
  recursion: { in: "count", require: ["recursion"] },
  noRecursion: { in: "count", forbid: ["recursion"] },
  loops: { in: "count", forbid: ["loops"] },
  sort: { in: "count", forbid: ["sort"] },
  fields: { forbid: ["non-private-fields"] },
  globals: { forbid: ["mutable-globals"] },
};

/** Each program, with the rules that it breaks. "recursive" stands for breaking noRecursion rather than recursion. */
type Cases = Record<string, [code: string | Files, ...broken: string[]]>;

async function expectBroken(cases: Cases, asFiles: (code: string) => Files, library: string[]) {
  const rules = { ...RULES, library: { forbid: library, allow: ["java.io.PrintStream"] } };
  const codeRules = Object.fromEntries(
    Object.entries(rules).map(([id, rule]) => [id, { points: 1, ...rule }]),
  );
  const assignment = folderWith({
    "assignment.json": JSON.stringify({ schemaVersion: 1, name: "lab", pairs: {}, codeRules }),
    ...{ "run.in": "", "run.out": "" },
  });
  const submissions = Object.entries(cases).map(
    ([id, [code]]) => [id, typeof code === "string" ? asFiles(code) : code] as const,
  );
  const { of } = await gradeClass(inFolders(Object.fromEntries(submissions)), ["--assignment", assignment]);
  const brokenBy = (id: string) => {
    const failed = failedIds(of(id));
    const kind = failed.includes("recursion")
      ? []
      : [failed.includes("noRecursion") ? "recursive" : "maybe-recursive"];
    return of(id).message ?? [...kind, ...failed.filter((each) => !/recursion/i.test(each))];
  };
  expect(Object.keys(cases).map((id) => [id, brokenBy(id)])).toEqual(
    Object.entries(cases).map(([id, [, ...broken]]) => [id, broken]),
  );
  return of;
}

testWithJdk("Java", async () => {
  const inMain = (code: string) => ({
    "Main.java": `import java.util.*; import java.io.*; import static java.lang.Math.*;\npublic class Main { public static void main(String[] a) { for (String s : a) System.out.print(s); }\n${code} }`,
  });
  const of = await expectBroken(
    {
      plain: [
        '/* for while LinkedList */ static int count(int n) { String s = "for (;;) count(n) sort()"; int count = n; return count; }',
      ],
      direct: ["static int count(int n) { return n == 0 ? 0 : 1 + Main.count(n - 1); }", "recursive"],
      mutual: [
        "static int count(int n) { return odd(n); } static int odd(int n) { return even(n); } static int even(int n) { return odd(n); }",
        "recursive",
      ],
      unusedRecursion: ["static int count(int n) { return n; } static int other(int n) { return other(n); }"],
      overloadWithLoop: [
        "static int count(int n) { return count(n, 0); }\n static int count(int n, int t) { while (n-- > 0) t++; return t; }",
        "loops",
      ],
      overloadByType: [
        "static int count(int n) { return count((long) n); } static int count(long n) { return 0; }",
      ],
      sameNameInLibrary: [
        "private List<Integer> all; int count(int n) { return size(); } int size() { return all.size(); }",
      ],
      onOwnObject: [
        "private Main next; int count(int n) { return size(); } int size() { return next == null ? 0 : next.size(); }",
        "recursive",
      ],
      onUnknownObject: [
        "private List<Main> kids; int count(int n) { return size(); } int size() { return kids.get(0).size(); }",
        "maybe-recursive",
      ],
      superCall: [
        "static class A { void go() {} } static class B extends A { void go() { super.go(); } } void count() { new B().go(); }",
      ],
      delegates: [
        "static class P { int id() { return 1; } } private List<P> all; int count() { return id(); } int id() { return all.get(0).id(); }",
        "maybe-recursive",
      ],
      unrelatedLoop: [
        "public boolean equals(Object o) { while (o == null) {} return true; } static boolean count(String[] a) { return a[0].equals(a[1]); }",
      ],
      initialiser: [
        "static class H { { for (int i = 0; i < 3; i++) {} } } Object count() { return new H(); }",
        "loops",
      ],
      label: ["enum Op { sort } int count(Op o) { switch (o) { case sort: return 1; default: return 2; } }"],
      bigConstant: [
        "private static final java.math.BigInteger ONE = java.math.BigInteger.ONE; Object count() { return ONE.add(ONE); }",
      ],
      helperFile: [
        {
          ...inMain("static int count(int n) { return new Help().go(n); }"),
          "Help.java": "class Help { int go(int n) {\n do { n--; } while (n > 0); return n; } }",
        },
        "loops",
      ],
      lambdaField: [
        "private static final Runnable R = () -> { for (;;) {} }; static int count(int n) { R.run(); return n; }",
        "loops",
      ],
      methodReference: [
        "static int count(int n) { Runnable r = Main::spin; return n; } static void spin() { while (true) {} }",
        "loops",
      ],
      table: [
        "private static final int[] T = new int[9]; static { for (int i = 0; i < 9; i++) T[i] = i; } static int count(int n) { return T[n]; }",
        "loops",
      ],
      escaped: ["static int count(int n) { // \\u000a \\u0066or (;;) {} \n }", "loops"],
      sorts: ["static int count(int[] a) { Arrays.sort(a); return 0; }", "sort"],
      ownSort: [
        "static int count(int[] a) { sort(a); Main.sort(a); return 0; } static void sort(int[] a) {}",
      ],
      ownSortThatSorts: [
        "static int count(List<Integer> a) { sort(a); return 0; } static void sort(List<Integer> a) { a.sort(null); }",
        "sort",
      ],
      linked: ["private Object o = new LinkedList<String>(); int count() { return 0; }", "library"],
      qualified: ["class Mine extends java.util.LinkedList<String> {} int count() { return 0; }", "library"],
      ownLinkedList: [
        "static class LinkedList {} private LinkedList o = new LinkedList(); private ArrayList<String> l; int count() { return 0; }",
      ],
      staticImport: ["int count(int n) { return max(n, 1); }", "library"],
      inPackage: ['int count(int n) { new StringReader(""); return n; }', "library"],
      allowed: ["int count(java.io.PrintStream out) { out.println(); return 0; }"],
      field: ["int size; int count() { return size; }", "fields"],
      constants: [
        "public static final int N = 1; private static class Node { int value; } record P(int x) {} enum E { A } int count() { return N; }",
      ],
      counter: ["private static int calls; int count() { return calls++; }", "globals"],
      cache: [
        "private static final List<Integer> SEEN = new ArrayList<>(); int count(int n) { SEEN.add(n); return n; }",
        "globals",
      ],
    },
    inMain,
    ["java.util.LinkedList", "java.io.*", "Math.max"],
  );
  expect(checkOf(of("helperFile"), "loops")).toMatchObject({
    title: "count does without loops",
    message: "count may not use a loop. See Help.java:2, which count relies on.",
    evidence: { location: { file: "Help.java", line: 2 } },
  });
});

test("TypeScript and JavaScript", async () => {
  const js = (code: string) => ({ "Main.js": code });
  await expectBroken(
    {
      plain: [
        "// for\nexport function count(n: number) { let count = { for: `while` }; return count.for; }\nfor (const x of []) count(x);",
      ],
      direct: ["export const count = (n: number): number => (n ? count(n - 1) : 0);", "recursive"],
      inner: [
        "export function count(n: number) { const go = (k: number): number => go(k); return go(n); }",
        "recursive",
      ],
      unusedInner: ["export function count(n: number) { function go() { go(); } return n; }"],
      ownProperty: [js("function count(n) { return count.length; }")],
      passed: [js("function count(tree) { return tree.kids.map(count); }"), "recursive"],
      memoised: [js("const memo = (f) => f; const count = memo((n) => count(n - 1));"), "recursive"],
      method: [
        "export class Main { static count(n: number): number { return this.count(n); } static main() {} }",
        "recursive",
      ],
      wrapsArray: [
        "export class A { private all: number[] = []; count() { this.push(1); } push(n: number) { this.all.push(n); } }",
      ],
      exportsObject: [
        js("module.exports = { count(n) { return this.go(n); }, go(n) { while (n) n--; } };"),
        "loops",
      ],
      imported: [
        {
          "Main.ts": 'import { go as g } from "./help"; export function count() { return g(); }',
          "help.ts": "export function go() { for (;;); }",
        },
        "loops",
      ],
      importedWhole: [
        {
          ...js('const h = require("./help"); exports.count = () => h.go();'),
          "help.js": "exports.go = function () { do {} while (0); };",
        },
        "loops",
      ],
      importedDefault: [
        {
          "Main.ts": 'import g from "./help"; export function count() { return g(); }',
          "help.ts": "export default () => { for (;;); };",
        },
        "loops",
      ],
      labelledTuple: ["export function count(pair: [a: number, b?: number]) { return pair; }"],
      renamed: [js("function k(n) { for (;;); } exports.count = k;"), "loops"],
      renamedExport: ["function k(n: number): number { return k(n); } export { k as count };", "recursive"],
      helperByName: [
        {
          ...js('const g = require("./h"); function count() { g(); }'),
          "h.js": "function k() { k(); } module.exports = k;",
        },
        "recursive",
      ],
      helperByKey: [
        {
          ...js('const h = require("./h"); function count() { h.g(); }'),
          "h.js": "function k() { for (;;); } module.exports = { g: k };",
        },
        "loops",
      ],
      helperAsDefault: [
        {
          "Main.ts": 'import g from "./h"; export function count() { g(); }',
          "h.ts": "function k() { for (;;); } export default k;",
        },
        "loops",
      ],
      namespaced: [
        "namespace U { export function g() { g(); } } export function count() { U.g(); }",
        "recursive",
      ],
      unrelatedLoop: [js("class L { map() { for (;;); } } function count(a) { return a.map(String); }")],
      sortsCopy: [
        js(
          "class S { sort(a) { const c = a.slice(); return c.sort(); } } function count(a) { return new S().sort(a); }",
        ),
        "sort",
      ],
      sortsField: [
        js(
          "class S { constructor(a) { this._a = a; } sort() { this._a.sort(Math.min); } } function count(a) { new S(a).sort(); }",
        ),
        "sort",
      ],
      undeclared: [js("function count(n) { total = n; }"), "globals"],
      sorts: [js('function count(a) { return a["sort"](); }'), "sort"],
      copySorts: [
        js("function sort(a) { return [...a].toSorted(); } function count(a) { return sort(a); }"),
        "sort",
      ],
      methodSorts: [
        js("class S { sort(a) { return a.sort(); } } function count(a) { return new S().sort(a); }"),
        "maybe-recursive",
        "sort",
      ],
      ownSort: [js("function sort(a) { return a; } function count(a) { return sort(a); }")],
      map: [js("function count() { return new Map(); }"), "library"],
      max: [js("const { max } = Math; function count() { return max(1); }"), "library"],
      required: [
        js('const { inspect } = require("node:util"); function count() { return inspect(1); }'),
        "library",
      ],
      field: ["export class A { size = 0; count() {} }", "fields"],
      assignedField: [js("class A { constructor() { this.size = 0; } count() {} }"), "fields"],
      privateFields: [
        "export class A { static readonly N = 1; #a = 1; constructor(private b = 1) { this.b = 2; } count() { this.#a++; } }",
      ],
      counter: [js("let calls = 0; function count() { calls++; }"), "globals"],
      cache: [js("const seen = []; function count(n) { seen[n] = 1; }"), "globals"],
      demoVariable: [
        js("const N = 1; function count(seen) { seen.push(N); } let seen = []; seen = count(seen);"),
      ],
    },
    (code) => ({ "Main.ts": code }),
    ["Map", "Math.max", "util"],
  );
});

testWithPython("Python", async () => {
  await expectBroken(
    {
      plain: ['def count(n):\n  "for while count(n)"  # sorted(n)\n  return n\nfor x in []: count(x)'],
      direct: ["def count(n):\n  return n and count(n - 1)", "recursive"],
      inner: ["def count(n):\n  def go(k): return go(k)\n  return go(n)", "recursive"],
      method: ["class A:\n  def count(self, n): return self.count(n)", "recursive"],
      superCall: [
        "class A:\n  def go(self): pass\nclass B(A):\n  def go(self): super().go()\ndef count(): B().go()",
      ],
      comprehension: ["def count(a): return [x for x in a]", "loops"],
      helper: [
        { "Main.py": "from tools import go\ndef count(): go()", "tools.py": "def go():\n  while True: pass" },
        "loops",
      ],
      sorts: ["def count(a): return sorted(a)", "sort"],
      ownSort: ["def sort(a): return a\ndef count(a): return sort(a)"],
      library: ["import collections as c\ndef count(): return c.deque()", "library"],
      builtIn: ["def count(a): return max(a)", "library"],
      ownMax: ["def max(a): return a\ndef count(a): return max(a)"],
      field: ["class A:\n  def __init__(self): self.size = 0\ndef count(): pass", "fields"],
      privateField: ["class A:\n  LIMIT = 1\n  def __init__(self): self._size = 0\ndef count(): pass"],
      counter: ["calls = 0\ndef count():\n  global calls\n  calls += 1", "globals"],
      cache: ["seen = []\ndef count(n): seen.append(n)", "globals"],
      local: ["total = 0\ndef count(n):\n  total = n\n  return total"],
    },
    (code) => ({ "Main.py": code }),
    ["collections.deque", "max"],
  );
});

test("a broken rule voids checks, in a kit too, and the reference must obey it", async () => {
  const count = (body: string) => ({
    "Main.ts": `export function count(n: number): number { ${body} }\nexport const ONE = 1;`,
  });
  const recursive = count("return n <= 0 ? 0 : 1 + count(Math.min(n, 9) - 1);");
  const looping = count("let k = 0; while (k < Math.min(n, 9)) k++; return k;");
  const course = await courseFrom(recursive);
  course.setChecks(`check("counts", "Counts", { points: 3, calls: "count", edgeCases: [[0], [4]] });
    check("secret", "More", { points: 1, hidden: true, calls: "count", edgeCases: [[5]] });
    check("one", "One", { points: 1, calls: "ONE" });`);
  const setRules = (codeRules: object) =>
    writeFiles(course.folder, {
      "specs/lab/assignment.json": JSON.stringify({ schemaVersion: 1, name: "lab", codeRules }),
    });
  const refusal = async () => (await grade([folderWith(recursive), "--assignment", course.folder])).stderr;

  setRules({ how: { points: 2, in: "count", forbid: ["loops"], voids: ["counts", "secret"] } });
  const starter = { "Main.ts": course.read("fixtures/starters/lab/Main.ts") };
  const { of } = await course.grade({
    recursive,
    looping,
    starter,
    missing: { "Main.ts": "export const ONE = 1;" },
    computed: { "Main.js": 'exports["co" + "unt"] = (n) => { for (;;) return n; }; exports.ONE = 1;' },
  });
  expect(["recursive", "looping", "starter", "missing", "computed"].map((id) => of(id).score)).toEqual([
    7, 1, 0, 1, 1,
  ]);
  expect(checkOf(of("looping"), "counts").message).toBe(
    'This earns no points, because the code breaks the rule "count does without loops".',
  );
  const { kit } = await makeKit(["lab"], { cwd: course.folder });
  expect(failedIds((await gradeClass(inFolders({ looping }), ["--assignment", kit])).of("looping"))).toEqual([
    "counts",
    "how",
  ]);

  setRules({ how: { points: 0, forbid: ["loops"], voids: "all" } });
  expect((await course.grade({ looping })).of("looping").score).toBe(0);
  setRules({ how: { points: 1, forbid: ["recursion"] } });
  expect(await refusal()).toContain(
    "The reference breaks the code rule how: Your code may not use recursion. See Main.ts:1.",
  );
  setRules({ how: { points: 1, forbid: ["loops"], voids: ["count"] } });
  expect(await refusal()).toContain('voids "count", but the checks are counts, secret, one and how');
  setRules({ how: { points: 1, forbid: ["loop"] } });
  expect(await refusal()).toContain('"loop" cannot be forbidden');
});
