// Provided code that calls the student's, and the choice of the classes that are graded.

import { once } from "../../common/once";
import { checkOf, failedIds, gradeClass } from "../../testing/command";
import { testWithJdk } from "../../testing/jdk";
import { folderWith } from "../../testing/workspace";

const PRINT = 'public void print() { System.out.println("box"); }';
const SIZE = "public int size() { return 0; }";
const box = (members = PRINT + SIZE): string => `public class Box { ${members} }`;
const TWICE = "public static int twice(int n) { return 2 * n; }";
const STACK = `public class Stack { ${TWICE} }`;

const DRIVER = `public class Driver {
  public static void show() { new Box().print(); }
  public static int measure() { return new Box().size() + new Node().extra; }
}`;

const COURSE = {
  "specs/a/assignment.json": JSON.stringify({
    schemaVersion: 1,
    name: "a",
    provided: "../../provided",
    modules: {
      Driver: { "static void show()": "Provided.", "static int measure()": "Provided." },
      Shelf: { "static int spare()": "Provided." },
      Box: { "Box()": ".", "void print()": ".", "int size()": "." },
      Stack: { "static int twice(int n)": "." },
    },
  }),
  "specs/a/a.spec.ts": `import { checksFor } from "plumbline";
    const check = checksFor();
    check("show", "show", { points: 1, calls: "show", compares: "printed" });
    check("measure", "measure", { points: 1, calls: "measure" });
    check("spare", "spare", { points: 1, calls: "spare" });
    check("twice", "twice", { points: 1, calls: "twice" });
    check("size", "size", { points: 1 }, async ({ student }) => expect(await (await student.Box()).size()).toBe(0));`,
  "provided/Driver.java": DRIVER,
  "provided/Shelf.java":
    "public class Shelf { static Box box = new Box(); public static int spare() { return 1; } }",
  "provided/Node.java": `public class Node { int extra = 1; ${TWICE} }`,
  "reference/a/Box.java": box(),
  "reference/a/Stack.java": STACK,
};

const CLASS: Record<string, Record<string, string>> = {
  right: {},
  "in-a-package": { "Box.java": `package hw; ${box()}`, "Stack.java": `package hw; ${STACK}` },
  "own-nested-node": { "Box.java": box(`private class Node {} Node first; ${PRINT} ${SIZE}`) },
  "pasted-driver": { "Box.java": box() + DRIVER.replace("public", "") },
  misnamed: { "Box.java": box(PRINT.replace("print", "printBox") + SIZE) },
  "another-result": { "Box.java": box(`${PRINT} public String size() { return ""; }`) },
  "checked-exception": { "Box.java": box(PRINT.replace("()", "() throws Exception") + SIZE) },
  "another-constructor": { "Box.java": box(`public Box(int size) {} ${PRINT} ${SIZE}`) },
  "no-box": { "Box.java": "" },
  "broken-box": { "Box.java": box("int x = ;") },
  "faked-driver": {
    "Box.java": `${box(SIZE)} class Driver { public static void show() { System.out.println("box"); } }`,
  },
  "method-only-provided": { "Stack.java": "public class Stack { Node node; }" },
  "method-in-a-helper": { "Stack.java": `public class Stack {} class Old { ${TWICE} }` },
  "method-in-two-helpers": {
    "Stack.java": `public class Stack {} class A { ${TWICE} } class B { ${TWICE} }`,
  },
  "broken-stack": {
    "Box.java": `import java.util.*; ${box(`${PRINT} public int size() { return new Stack().size(); }`)}`,
    "Stack.java": "public class Stack { int x = ; }",
  },
  "two-helpers": {
    "Box.java": box(`${PRINT} public int size() { return Sizes.NONE; }`),
    "Sizes.java": "class Sizes { static int NONE = 0; }",
    "Sizes (1).java": "class Sizes { static int NONE = 1; }",
  },
  "inner-class": { "Box.java": `public class Outer { ${box()} }` },
};

const graded = once(() => {
  const files = Object.entries(CLASS).flatMap(([id, changes]) =>
    Object.entries({ "Box.java": box(), "Stack.java": STACK, ...changes }).map(([name, text]) => [
      `${id}/${name}`,
      text,
    ]),
  );
  return gradeClass(Object.fromEntries(files), ["--assignment", folderWith(COURSE)]);
});

for (const id of ["right", "in-a-package", "own-nested-node", "pasted-driver"]) {
  testWithJdk(`${id} earns full marks through the provided driver, which it never names`, async () => {
    expect((await graded()).of(id)).toMatchObject({ score: 5, notes: [] });
  });
}

for (const [id, failed, check, message] of [
  ["misnamed", ["show"], "show", /Driver.java:2: cannot find symbol.*print\(\).*new Box\(\).print\(\)/],
  ["another-result", ["measure", "size"], "measure", /Driver.java:3: incompatible types/],
  ["checked-exception", ["show"], "show", /Driver.java:2: unreported exception/],
  ["another-constructor", ["show", "measure", "spare", "size"], "spare", /Shelf.java:1: constructor Box/],
  ["no-box", ["show", "measure", "spare", "size"], "show", /cannot find symbol.*class Box/],
  ["broken-box", ["show", "measure", "spare", "size"], "size", /Box.java:1: illegal start/],
  ["faked-driver", ["show"], "show", /Driver.java:2: cannot find symbol/],
  ["method-only-provided", ["twice"], "twice", /^twice is missing/],
  ["broken-stack", ["show", "measure", "spare", "twice", "size"], "size", /Stack.java:1: illegal start/],
  ["inner-class", ["show", "measure", "spare", "size"], "size", /Box is declared inside Outer/],
] as const) {
  testWithJdk(`${id} fails only the checks that reach the mistake, and is told why`, async () => {
    const submission = (await graded()).of(id);
    expect(failedIds(submission)).toEqual(failed);
    expect(submission.message ?? checkOf(submission, check).message).toMatch(message);
  });
}

testWithJdk(
  "a note says where another class or file is taken, and a choice of two needs review",
  async () => {
    const { of } = await graded();
    expect([of("method-in-a-helper"), of("two-helpers"), of("method-in-two-helpers")]).toMatchObject([
      { score: 5, notes: ["Old.twice was graded as Stack.twice."] },
      { score: 5, notes: ["Sizes.java was used rather than Sizes (1).java."] },
      { status: "needs-review", message: expect.stringContaining("A and B each have one") },
    ]);
  },
);

testWithJdk("a mistake in the provided code itself is never the student's", async () => {
  const course = folderWith({
    "specs/a/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "a",
      provided: "../../provided",
      modules: { Stack: { "static int twice(int n)": "." } },
    }),
    "specs/a/a.spec.ts": `import { checksFor } from "plumbline";
      checksFor()("twice", "twice", { points: 1, calls: "twice" });`,
    "provided/Log.java":
      "class Log { static void show() { System.out.printn(Stack.twice(1)); Math.typo(); } }",
    "reference/a/Stack.ts": "export function twice(n) { return 2 * n; }",
  });
  const { of } = await gradeClass(
    { "user/Stack.java": `public class Stack { Log log; ${TWICE} }`, "other/Stack.java": STACK },
    ["--assignment", course],
  );
  expect([of("user").status, of("other").score]).toEqual(["grader-error", 1]);
});
