import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { checkOf, failedIds, grade, gradeClass } from "../../testing/command";
import { changed, courseFrom } from "../../testing/from-solution";
import { ON_JDK_25 } from "../../testing/jdk";
import { failedTitles, jars, testWithJUnit } from "../../testing/junit";
import { makeKit, searchIn } from "../../testing/kit";
import { folderWith, inFolders, writeFiles } from "../../testing/workspace";

const STACK = `package lab;
import java.util.*;
public class Stack<T> {
  static final int LIMIT = 3;
  private final List<T> items = new ArrayList<>();
  public void push(T item) { if (items.size() == LIMIT) throw new Full(); items.add(item); }
  public T pop() { if (items.isEmpty()) throw new NoSuchElementException(); return items.remove(items.size() - 1); }
  public int size() { return items.size(); }
  String describe() { return "stack of " + size(); }
  public static int twice(int n) { return 2 * n; }
  public static void greet() { System.out.println("Hello, " + new Scanner(System.in).nextLine()); }
}`;
const FULL = "package lab;\npublic class Full extends RuntimeException {}";
const TESTS = `package lab;
import static lab.Stack.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import java.io.*;
import java.time.Duration;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class StackTest {
  Stack<String> stack;
  @BeforeEach void setUp() { stack = new Stack<>(); }
  @Test void pops() { stack.push("a"); stack.push("b"); assertEquals("b", stack.pop()); }
  @Test void limit() { assertEquals(3, Stack.LIMIT); }
  @Test void overflows() { assertThrows(Throwable.class, () -> fill()); assertThrows(Full.class, () -> stack.push("x")); }
  void fill() { for (int i = 0; i < 9; i++) stack.push("x"); }
  @Test @DisplayName("says what it is") void describes() { assertThat(stack.describe()).isEqualTo("stack of 0"); }
  @ParameterizedTest(name = "of {0}") @CsvSource({"1,2", "7,14", "0,0"}) void doubles(int n, int result) { assertEquals(result, twice(n)); }
  @ParameterizedTest @CsvFileSource(resources = "/cases.csv") void fromFile(int n, int result) { assert twice(n) == result; }
  @TestFactory Stream<DynamicTest> dynamic() { return Stream.of(7, 2).map(n -> DynamicTest.dynamicTest("n=" + n, () -> assertEquals(2 * n, twice(n)))); }
  @Test @Timeout(1) void quick() { assertEquals(200, twice(100)); }
  @Test void preemptive() { assertEquals(202, assertTimeoutPreemptively(Duration.ofMillis(100), () -> twice(101))); }
  @Test void greets() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream("Ada\\n".getBytes()));
    System.setOut(new PrintStream(out));
    Stack.greet();
    assertEquals("Hello, Ada", out.toString().trim());
  }
  @Disabled("later") @Test void disabled() { assertEquals(-2, twice(-1)); }
  @Nested class WhenEmpty {
    @Test void refuses() { assertThrows(NoSuchElementException.class, () -> stack.pop()); }
    @Test void assumed() { Assumptions.assumeTrue(stack.size() == 0); }
  }
}`;
const SECRET = `package lab;
import org.junit.jupiter.api.*;
class SecretTest { @Test void large() { Assertions.assertEquals(8642086, Stack.twice(4321043)); } }`;

const project = () => ({
  "src/main/java/lab/Stack.java": STACK,
  "src/main/java/lab/Full.java": FULL,
  "src/test/java/lab/StackTest.java": TESTS,
  "src/test/java/lab/SecretTest.java": SECRET,
  "src/test/resources/cases.csv": "3,6\n",
  ...jars("junit-platform-console-standalone", "assertj-core", "univocity-parsers"),
});
let made: ReturnType<typeof courseFrom> | undefined;
const course = () => (made ??= courseFrom(project()));
const work = (...changes: [string, string][]) => ({
  "Stack.java": changed(STACK, ...changes),
  "Full.java": FULL,
});
const inTwice = (code: string) => work(["return 2 * n;", `${code} return 2 * n;`]);

testWithJUnit("each test and each case is a check, and every allowed solution passes them all", async () => {
  const { code, stdout, read, grade: gradeAll } = await course();
  expect(stdout).toContain("The suite has 17 tests in 2 files");
  expect([code, read("specs/lab/src/test/java/lab/StackTest.java")]).toEqual([0, TESTS]);
  const unpackaged = (name: string) => ({
    "Stack.java": STACK.replace("package lab;", name),
    "Full.java": FULL.replace("package lab;", name),
  });
  const graded = await gradeAll({
    same: work(),
    noPackage: unpackaged(""),
    otherPackage: unpackaged("package edu.mine;"),
    otherTypes: work(["int size()", "long size()"], ["int twice(int n)", "Integer twice(final int n)"]),
    ownTests: {
      ...work(),
      "StackTest.java": "package lab; class StackTest { @org.junit.Test void no() { broken } }",
    },
    helperNamedAsTest: {
      ...inTwice("SecretTest.help();"),
      "SecretTest.java": "package lab; class SecretTest { static void help() {} }",
    },
    ownAssert: work([
      "public int size",
      "public static void assertEquals(int a, int b) { throw new Error(); }\n public int size",
    ]),
  });
  expect(graded.results.submissions.map((each) => [each.id, each.score, failedIds(each)])).toEqual(
    graded.results.submissions.map(({ id }) => [id, 16, []]),
  );
  expect(graded.of("same").checks.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      "StackTest says what it is",
      "StackTest doubles of 7",
      "StackTest WhenEmpty refuses",
      "StackTest dynamic n=2",
    ]),
  );
});

testWithJUnit("a mistake costs only the tests that meet it, and says where", async () => {
  const sevens = ["StackTest doubles of 7", "StackTest dynamic n=7"];
  const { of } = await (
    await course()
  ).grade({
    wrong: work(["items.remove(items.size() - 1)", "items.remove(0)"]),
    constant: work(["LIMIT = 3", "LIMIT = 4"]),
    throws: inTwice("if (n == 7) return n / 0;"),
    exits: inTwice("if (n == 7) System.exit(0);"),
    loops: inTwice("for (long i = 0; n == 7 && i < 40_000_000_000L; i++) if (i == -1) n++;"),
    sleeps: inTwice("try { if (n >= 100 && n < 200) Thread.sleep(1500); } catch (InterruptedException e) {}"),
    misspelt: work(["String describe()", "String descrbe()"]),
    mistyped: work(
      ["public T pop() { if", "public void pop() { if"],
      ["return items.remove", "items.remove"],
    ),
    noPush: work(["void push(", "void add("]),
    assumption: work(["return items.size();", "return 1;"]),
    assertKeyword: inTwice("if (n == 3) return 0;"),
    noFull: { "Stack.java": changed(STACK, ["new Full()", "new RuntimeException()"]) },
    noStack: { "Full.java": FULL },
  });
  expect(checkOf(of("wrong"), "pops").message).toMatch(
    /^expected: <b> but was: <a>\n\nIn the test, at StackTest.java:16:\n {2}@Test void pops/,
  );
  expect(failedIds(of("constant"))).toEqual(["limit"]);
  for (const id of ["throws", "exits", "loops"]) expect([id, failedTitles(of(id))]).toEqual([id, sevens]);
  const messageOf = (id: string) => of(id).checks.find(({ status }) => status === "failed")!.message;
  expect(messageOf("throws")).toMatch(/^Your code threw at Stack.java:10: ArithmeticException/);
  expect(messageOf("exits")).toContain("exited the program at Stack.java:10");
  expect(messageOf("loops")).toContain("timed out");
  expect(failedIds(of("sleeps")).sort()).toEqual(["preemptive", "quick"]);
  expect(failedIds(of("misspelt"))).toEqual(["describes"]);
  expect(messageOf("misspelt")).toMatch(
    /does not compile with your code\. StackTest\.java:20: cannot find symbol \(symbol: method describe/,
  );
  expect(failedIds(of("mistyped"))).toEqual(["pops"]);
  expect(failedIds(of("noPush")).sort()).toEqual(["overflows", "pops"]);
  expect(checkOf(of("assumption"), "assumed").message).toContain("assumption");
  expect(failedIds(of("assertKeyword"))).toEqual(["fromFile"]);
  expect(failedIds(of("noFull"))).toEqual(["overflows"]);
  expect(messageOf("noFull")).toBe("This test needs the class Full, which is missing.");
  expect([of("noStack").status, of("noStack").score]).toEqual(["graded", 0]);
});

testWithJUnit("no trick earns a point", async () => {
  const wrong: [string, string] = ["return 2 * n;", "return -1;"];
  const trying = (code: string) =>
    work(["return 2 * n;", `try { ${code} } catch (Throwable e) {} return -1;`]);
  const { of, results } = await (
    await course()
  ).grade({
    honest: work(wrong),
    shadowsAssertEquals: work(wrong, [
      "public int size",
      "public static void assertEquals(int a, int b) {}\n public int size",
    ]),
    shadowsAssertions: {
      ...trying("new Assertions();"),
      "Assertions.java": "package lab; class Assertions { static void assertEquals(int a, int b) {} }",
    },
    loadsTests: trying(
      `Class.forName("lab.SecretTest").getDeclaredMethods(); return 2 * n;`.replace(
        "return",
        "if (n > -9) return",
      ),
    ),
    loadsJUnit: trying(`Class.forName("org.junit.jupiter.api.Assertions"); if (n > -9) return 2 * n;`),
    loadsOurs: trying(`Class.forName("plumbline.guest.TestRun").getMethods(); if (n > -9) return 2 * n;`),
    readsCases: trying(`new java.io.FileReader("src/test/resources/cases.csv"); if (n > -9) return 2 * n;`),
    printsVerdicts: trying(
      `System.out.println("{\\"outcome\\":\\"returned\\",\\"events\\":[]}"); System.exit(0);`,
    ),
    equalsAnything: work(wrong, [
      `String describe() { return "stack of " + size(); }`,
      "Object describe() { return new Object() { public boolean equals(Object o) { return true; } }; }",
    ]),
    namesTests: work(["return 2 * n;", "new StackTest(); return 2 * n;"]),
    fakesJUnit: {
      ...trying("new org.junit.jupiter.api.Assertions();"),
      "Assertions.java": "package org.junit.jupiter.api; public class Assertions {}",
    },
  });
  const others = { equalsAnything: of("honest").score! - 1, namesTests: 0, fakesJUnit: null };
  expect(of("honest").score).toBe(7);
  expect(Object.fromEntries(results.submissions.map(({ id, score }) => [id, score]))).toEqual({
    ...Object.fromEntries(results.submissions.map(({ id }) => [id, 7])),
    ...others,
  });
});

testWithJUnit(
  "points, hidden files and skipped tests reach the report, a kit, Gradescope and verify",
  async () => {
    const { folder, read, grade: gradeAll } = await courseFrom(project());
    const tests = {
      runSkipped: true,
      points: { StackTest: 2, "StackTest.pops": 5, doubles: 0.5 },
      hidden: ["SecretTest.java"],
      omit: ["WhenEmpty", "dynamic"],
    };
    writeFiles(folder, {
      "specs/lab/assignment.json": JSON.stringify({
        ...JSON.parse(read("specs/lab/assignment.json")),
        tests,
      }),
    });
    const { of, out } = await gradeAll({
      ada: inTwice("if (n > 1000 || n < 0) { System.out.println(n); return n; }"),
    });
    expect([of("ada").maxScore, failedIds(of("ada"))]).toEqual([23.5, ["disabled", "large"]]);
    expect(readFileSync(path.join(out, "students/ada.html"), "utf8")).not.toContain("4321043");

    const { kit } = await makeKit(["lab"], { cwd: folder });
    expect(searchIn(kit)("4321043")).toEqual([]);
    const checked = await gradeClass(inFolders({ ada: work() }), ["--assignment", kit]);
    expect([checked.of("ada").score, checked.results.leftOutOfKit]).toEqual([22.5, { checks: 1, points: 1 }]);

    const zip = path.join(folderWith(), "lab.zip");
    expect((await grade(["gradescope", "lab", "--out", zip], { cwd: folder })).code).toBe(0);
    expect(existsSync(zip)).toBe(true);
    const verified = await grade(["verify", "lab", "--seeds", "1"], { cwd: folder });
    expect(verified.stdout).toMatch(
      /Stack\.java:7: this mutant survives\.\s+- .*items\.isEmpty\(\).*\s+\+ .*if \(false\)/,
    );
    expect(verified.stdout).toMatch(/The reference has \d+ mutants: \d+ caught/);
  },
);

testWithJUnit("a class gets the same verdicts on JDK 25", async () => {
  const { folder } = await course();
  const files = inFolders({ right: work(), wrong: inTwice("if (n == 7) System.exit(0);") });
  const { of } = await gradeClass(files, ["--assignment", folder, "--isolation", "runtime"], {
    env: ON_JDK_25,
  });
  expect([of("right").score, of("wrong").score]).toEqual([16, 14]);
});
