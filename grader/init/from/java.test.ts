// `grade init --from` on Java solutions, and grading with what it writes.

import { readFileSync } from "node:fs";
import path from "node:path";
import { once } from "../../common/once";
import { findJava } from "../../languages/java/jdk";
import { checkOf, failedIds, grade, gradeClass, start } from "../../testing/command";
import { changed, courseFrom, referenceText } from "../../testing/from-solution";
import { testWithJdk } from "../../testing/jdk";
import { makeKit } from "../../testing/kit";
import { folderWith, inFolders, writeFiles } from "../../testing/workspace";

describe("a generic container", () => {
  const DEQUE = referenceText("java/Deque.java");
  const variant = (...changes) => ({ "Deque.java": changed(DEQUE, ...changes) });
  const BAD_SHRINK = variant([
    "/ 4) resize(items.length / 2);",
    "/ 4) { head = 0; resize(items.length / 2); }",
  ]);
  const course = once(() => courseFrom({ "Deque.java": DEQUE }, "Deque.java"));
  const graded = once(async () =>
    (await course()).grade({
      renamed: {
        "Deque.java": DEQUE.replace(/\bT\b/g, "Item").replace(
          "return size;\n  }\n\n  public static",
          "return 7;\n  }\n\n  public static",
        ),
      },
      chatty: variant(["size++;", 'size++; System.out.println("added");']),
      starter: { "Deque.java": (await course()).read("fixtures/starters/lab/Deque.java") },
      wraps: variant(["copy[i] = items[(head + i) % items.length]", "copy[i] = items[i]"]),
      shrinks: BAD_SHRINK,
      shared: variant(["private int head, size", "private static int head, size"]),
      identity: variant(["item.equals(wanted)", "item == wanted"]),
      exception: variant(["new NoSuchElementException", "new IllegalStateException"]),
      prints: variant(['item + " "', 'item + ", "']),
      notIterable: {
        "Deque.java": DEQUE.replace(" implements Iterable<T>", "").replaceAll(
          ": this)",
          ": (Iterable<T>) this::iterator)",
        ),
      },
    }),
  );

  testWithJdk("lists what is required, and names what is left out", async () => {
    const { code, stdout, read } = await course();
    expect(code).toBe(0);
    expect(stdout).toContain("    T removeFirst()\n");
    expect(stdout).not.toContain("resize");
    expect(stdout).toContain("Deque.sample(): its results are random");
    expect(stdout).toContain("Deque.hashCode(): correct hash codes differ");
    expect(JSON.parse(read("specs/lab/assignment.json"))).toMatchObject({ omit: ["Deque.main"] });
    expect(read("fixtures/starters/lab/Deque.java")).not.toMatch(/circular|resize|head|= 8/);
  });

  testWithJdk("gives full marks to right solutions, and nothing to the starter", async () => {
    const { of } = await graded();
    expect([of("renamed").score, of("chatty").score, of("starter").score]).toEqual([2, 2, 0]);
    expect(checkOf(of("starter"), "Deque").message).toContain("is not written yet");
  });

  testWithJdk("fails each wrong one, with a short sequence", async () => {
    const { of } = await graded();
    for (const id of ["wraps", "shrinks", "shared", "identity", "exception", "prints"]) {
      expect([id, ...failedIds(of(id))]).toEqual([id, "Deque"]);
      expect(checkOf(of(id), "Deque").evidence.call.split("\n").length).toBeLessThan(16);
    }
    expect(checkOf(of("exception"), "Deque").message).toContain("It should throw NoSuchElementException.");
    expect(checkOf(of("notIterable"), "Deque").message).toBe(
      "Deque should implement Iterable, but does not.",
    );
  });

  testWithJdk("the sequence can be pasted, and prints the wrong value", async () => {
    const { message, evidence } = checkOf((await graded()).of("shrinks"), "Deque");
    const pasted = changed(BAD_SHRINK["Deque.java"], ["new Deque<String>().print();", evidence.call]);
    const { stdout } = await start(findJava(), ["Deque.java"], { cwd: folderWith({ "Deque.java": pasted }) })
      .ended;
    expect(message).toMatch(new RegExp(`but is ${stdout.trim().split("\n")[0]}\\.|but has`));
  });

  testWithJdk("a kit gives the same verdicts without the reference", async () => {
    const { kit } = await makeKit(["lab"], { cwd: (await course()).folder });
    const { of } = await gradeClass(inFolders({ right: variant(), shrinks: BAD_SHRINK }), [
      "--assignment",
      kit,
    ]);
    expect([failedIds(of("right")), failedIds(of("shrinks"))]).toEqual([[], ["Deque"]]);
  });

  testWithJdk("one spec grades TypeScript too", async () => {
    const inTypeScript = `export class Deque<T> {
      static START = 8;
      constructor(private items: T[] = []) { this.items = [...items]; }
      addFirst(item: T) { this.items.unshift(item); }
      addLast(item: T) { this.items.push(item); }
      get(index: number) { return this.items[index]; }
      removeFirst() { if (!this.items.length) throw new Error("empty"); return this.items.shift(); }
      contains(item: T) { return this.items.includes(item); }
      size() { return this.items.length; }
      print() { console.log(this.items.join(" ")); }
      [Symbol.iterator]() { return this.items.values(); }
    }`;
    const crashes = changed(inTypeScript, ['throw new Error("empty")', "this.items[0].missing"]);
    const { of } = await (
      await course()
    ).grade({ right: { "Deque.ts": inTypeScript }, crashes: { "Deque.ts": crashes } });
    expect([failedIds(of("right")), failedIds(of("crashes"))]).toEqual([[], ["Deque"]]);
  });
});

describe("functions of many types", () => {
  const TOOLS = referenceText("java/Tools.java");
  const course = once(() => courseFrom({ "Tools.java": TOOLS }));
  const WRONG = {
    RATE: ["0.25", "0.2"],
    factorial: ["long product", "int product"],
    halvings: ["int steps = 0", "int steps = 1"],
    square: ["x.multiply(x)", "BigInteger.valueOf(x.longValue() * x.longValue())"],
    third: ["return x / 3", "return (int) x / 3"],
    add: ["(a + b)", "(a - b)"],
    "max-double-double": ["public static double max(double a, double b) { return Math.max(a, b); }", ""],
    sum: ["stream(values).sum(); }", "stream(values).skip(1).sum(); }"],
    mean: ["(double) Arrays", "Arrays"],
    at: ["charAt(index)", "charAt(0)"],
    passes: [">= 73", "> 73"],
    divide: ['throw new IllegalArgumentException("zero")', "return 0"],
    distinct: ["new HashSet<>(words)", "new HashSet<>()"],
    digits: ["value % 10", "value % 9"],
    counts: ["merge(word, 1, Integer::sum)", "put(word, 1)"],
    reverse: ["Collections.reverse(stack)", "stack.sort(null)"],
    largest: ["Collections.max", "Collections.min"],
    sort: ["Arrays.sort(items, order)", "Arrays.sort(items)"],
    byLength: ["a.length() - b.length()", "a.compareTo(b)"],
    keep: ["test.negate()", "test"],
    move: ["point.x() + dx", "point.x()"],
    flip: ["? Colour.GREEN", "? Colour.RED"],
    shout: ["out.println(in", "System.out.println(in"],
  };
  const ALSO_RIGHT = [
    ["long product = 1;", "if (n != 0) return n * factorial(n - 1); long product = 1;"],
    ["return text.charAt(index)", "return index < 0 || index >= text.length() ? '?' : text.charAt(index)"],
    ["return (double) Arrays", "return values.length == 0 ? 0 : (double) Arrays"],
    ["Set<Integer> seen = new HashSet<>()", "Set<Integer> seen = new TreeSet<>(Comparator.reverseOrder())"],
    ["a.length() - b.length()", "Integer.compare(a.length(), b.length())"],
    ["new IllegalArgumentException", "new NumberFormatException"],
  ];

  testWithJdk("each wrong function loses its own check, and other right ways lose none", async () => {
    const { of } = await (
      await course()
    ).grade({
      wrong: { "Tools.java": changed(TOOLS, ...Object.values(WRONG)) },
      right: { "Tools.java": changed(TOOLS, ...ALSO_RIGHT) },
      starter: { "Tools.java": (await course()).read("fixtures/starters/lab/Tools.java") },
    });
    expect(failedIds(of("wrong"))).toEqual(Object.keys(WRONG));
    expect(failedIds(of("right"))).toEqual([]);
    expect(of("starter")).toMatchObject({ status: "graded", score: 0 });
  });

  testWithJdk("says what it assumed, and that TypeScript lacks a type", async () => {
    const { stdout } = await course();
    expect(stdout).toContain("In factorial, n is from 0 to 20.");
    expect(stdout).toContain("In halvings, value is from 1 to 30.");
    expect(stdout).toContain("cannot be written in TypeScript or JavaScript, because shout uses a Scanner.");
    const { of, stderr } = await (await course()).grade({ ada: { "Tools.ts": "export function sum() {}" } });
    expect(stderr).toContain("because shout uses a Scanner");
    expect(of("ada")).toMatchObject({ status: "grader-error", score: null });
  });

  testWithJdk("verify names the member that no check calls, until it is omitted", async () => {
    const { folder, read } = await courseFrom({
      "Tools.java":
        "public class Tools { public static int next(int n) { return n + 1; } public static double roll() { return Math.random(); } }",
    });
    const before = await grade(["verify", "lab", "--seeds", "1"], { cwd: folder });
    expect([before.code, before.stdout]).toEqual([
      1,
      expect.stringMatching(/calls 1 required member:\n +Tools\.roll\(\)/),
    ]);
    const manifest = { ...JSON.parse(read("specs/lab/assignment.json")), omit: ["roll"] };
    writeFiles(folder, { "specs/lab/assignment.json": JSON.stringify(manifest) });
    const after = await grade(["verify", "lab", "--seeds", "1"], { cwd: folder });
    expect([after.code, read("specs/lab/signatures.d.ts").includes("roll")]).toEqual([0, false]);
  });
});

testWithJdk("several classes may each have a main", async () => {
  const program = (name, text) => ({
    [`${name}.java`]: `public class ${name} { public static void main(String[] args) { System.out.println("${text}"); } }`,
  });
  const course = await courseFrom({ ...program("Hello", "hello"), ...program("Bye", "bye") });
  const { of } = await course.grade({
    half: { ...program("Hello", "hello"), ...program("Bye", "hello") },
    one: program("Bye", "bye"),
  });
  expect([failedIds(of("half")), failedIds(of("one"))]).toEqual([["Bye.main"], ["Hello.main"]]);
});

testWithJdk(
  "a method may take an array of the student's objects, and a main that takes input is required",
  async () => {
    const BODY = `public class Body {
    public double mass;
    public Body(double mass) { this.mass = mass; }
    public double pull(Body[] all) { double sum = 0; for (Body each : all) sum += mass * each.mass; return sum; }
    public static void main(String[] args) { System.out.println(args[0]); }
  }`;
    const course = await courseFrom({ "Body.java": BODY });
    const { of } = await course.grade({
      right: { "Body.java": changed(BODY, ["mass * each.mass", "each.mass * mass"]) },
      wrong: { "Body.java": changed(BODY, ["sum +=", "sum ="]) },
    });
    expect([of("right").score, of("wrong").score]).toEqual([1, 0]);
    expect(course.stdout).toContain("Body.main(String[]): it needs input or arguments");
  },
);

testWithJdk("a grid is filled far enough to find a fault that needs a long path", async () => {
  const maze = (startsAtBottom) => ({
    "Maze.java": `public class Maze {
      private final boolean[][] open;
      public Maze(int n) { open = new boolean[n][n]; }
      public void open(int row, int col) { open[row][col] = true; }
      public boolean isWet(int row, int col) {
        int n = open.length;
        boolean[][] wet = new boolean[n][n];
        for (int top = 0; top < n; top++) flood(0, top, wet);
        for (int a = 0; a < n; a++) for (int b = 0; b < n; b++) if (${startsAtBottom} && n > 3 && wet[n - 1][a]) flood(n - 1, b, wet);
        return wet[row][col];
      }
      private void flood(int row, int col, boolean[][] wet) {
        if (row < 0 || col < 0 || row >= wet.length || col >= wet.length || wet[row][col] || !open[row][col]) return;
        wet[row][col] = true;
        flood(row + 1, col, wet); flood(row - 1, col, wet); flood(row, col + 1, wet); flood(row, col - 1, wet);
      }
    }`,
  });
  const course = await courseFrom(maze(false));
  const manifest = { ...JSON.parse(course.read("specs/lab/assignment.json")), seed: 1 };
  writeFiles(course.folder, { "specs/lab/assignment.json": JSON.stringify(manifest) });
  const { of } = await course.grade({ right: maze(false), backwash: maze(true) });
  expect([of("right").score, of("backwash").score]).toEqual([1, 0]);
});

testWithJdk("a jar is on the class path, and a library that draws needs no display", async () => {
  const library = folderWith({
    "Pen.java": `package course.lib;
      public class Pen {
        private static javax.swing.JFrame window;
        private static final java.awt.Font FONT = new java.awt.Font("Serif", 0, 12);
        static { open(); }
        private static void open() { window = new javax.swing.JFrame(); }
        public static void dot(int x) { window.getGraphics().drawLine(x, x, x, x); }
        public static int scaled(int x) { return 3 * x; }
      }`,
  });
  const tool = (name, ...args) =>
    start(path.join(path.dirname(findJava()), name), args, { cwd: library }).ended;
  await tool("javac", "-d", "classes", "Pen.java");
  await tool("jar", "cf", "pen.jar", "-C", "classes", ".");
  const plot = (body) => ({
    "Plot.java": `import course.lib.Pen; public class Plot { public static int plot(int x) { ${body} } }`,
  });
  const jar = readFileSync(path.join(library, "pen.jar"));
  const course = await courseFrom(
    { ...plot("Pen.dot(x); return Pen.scaled(x);"), "lib/pen.jar": jar },
    "Plot.java",
  );
  const { of } = await course.grade({
    draws: plot("Pen.dot(1); Pen.dot(2); return 3 * x;"),
    wrong: plot("return Pen.scaled(x) + 1;"),
  });
  expect(of("draws")).toMatchObject({ score: 1, notes: [] });
  expect(of("draws").flags).toBeUndefined();
  expect(of("wrong").score).toBe(0);
});

describe.each([
  ["does not compile", "public static int one() {\n return 1 }", /Bad\.java:3: ';' expected/],
  [
    "has a type that cannot be carried",
    "\npublic static int count(Thread worker) { return 1; }",
    /Bad\.java:3: count uses the type java\.lang\.Thread/,
  ],
])("a solution that %s", (_, members, message) => {
  testWithJdk("gets one message and exit 2, and nothing is written", async () => {
    const { code, stdout, stderr, read } = await courseFrom({
      "Bad.java": `public class Bad {\n${members}\n}`,
    });
    expect([code, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(message);
    expect(() => read("specs/lab/assignment.json")).toThrow("ENOENT");
  });
});
