import path from "node:path";
import { checkOf, failedIds, grade, gradeClass } from "../../testing/command";
import { changed, courseFrom } from "../../testing/from-solution";
import { debianJar, failedTitles, jars, testWithJUnit } from "../../testing/junit";
import { contentsOf, folderWith, inFolders } from "../../testing/workspace";

const CALC = `import java.io.*; import java.util.*;
public class Calc {
  public int half(int n) { return n / 2; }
  public static int lines(String name) throws IOException { return (int) new BufferedReader(new FileReader(name)).lines().count(); }
}`;
const TESTS = {
  "CalcTest.java": `import static org.hamcrest.CoreMatchers.is; import static org.junit.Assert.*; import org.junit.*;
public class CalcTest extends Base {
  @Rule public org.junit.rules.Timeout limit = org.junit.rules.Timeout.seconds(1);
  @Test(timeout = 200) public void halves() { assertThat(calc.half(8), is(4)); }
  @Test(expected = Throwable.class) public void missingFile() throws Exception { Calc.lines("none.txt"); }
  @Test public void counts() throws Exception { assertEquals(2, Calc.lines("data/two.txt")); }
  @Test public void assumes() { Assume.assumeTrue(calc.half(2) == 1); }
  @Ignore @Test public void ignored() { fail(); }
}`,
  "Base.java": `public abstract class Base { Calc calc = new Calc(); @org.junit.Test public void inherited() { org.junit.Assert.assertEquals(0, calc.half(1)); } }`,
  "CasesTest.java": `import org.junit.*; import org.junit.runner.*; import org.junit.runners.*;
@RunWith(Parameterized.class) public class CasesTest {
  @Parameterized.Parameters(name = "{1}") public static Object[][] data() { return new Object[][] {{10, 5}, {11, 5}}; }
  @Parameterized.Parameter(0) public int n; @Parameterized.Parameter(1) public int half;
  @Test public void each() { Assert.assertEquals(half, new Calc().half(n)); }
}`,
  "All.java": `@org.junit.runner.RunWith(org.junit.runners.Suite.class) @org.junit.runners.Suite.SuiteClasses(CalcTest.class) public class All {}`,
  "OldTest.java": `public class OldTest extends junit.framework.TestCase { public void testZero() { assertEquals(0, new Calc().half(0)); } }`,
  "data/two.txt": "a\r\nb\r\n",
};
const work = (...changes: [string, string][]) => ({ "Calc.java": changed(CALC, ...changes) });

testWithJUnit("JUnit 4 runs from a flat folder, with only its own jar and Hamcrest", async () => {
  const course = await courseFrom({ ...work(), ...TESTS, ...jars("junit4", "hamcrest-core") });
  expect(course.stdout).toContain("The suite has 9 tests in 3 files");
  const { of } = await course.grade({
    right: work(),
    rounds: work(["n / 2", "(n + 1) / 2"]),
    loops: work([
      "return n / 2",
      "for (long i = 0; (n == 8 || n == 10) && i < 40_000_000_000L; i++) if (i < 0) n++; return n / 2",
    ]),
    sleeps: work(["return n / 2", "try { Thread.sleep(300); } catch (Exception e) {} return n / 2"]),
    assumption: work(["n / 2", "n == 2 ? 0 : n / 2"]),
    noLines: work(["int lines(", "int count("]),
    noConstructor: work(["public int half", "public Calc(int x) {} public int half"]),
  });
  expect([of("right").score, of("right").maxScore]).toEqual([8, 8]);
  expect(failedTitles(of("rounds"))).toEqual(["CalcTest inherited", "CasesTest each[5]"]);
  expect(failedIds(of("loops")).sort()).toEqual(["each", "halves"]);
  expect(checkOf(of("loops"), "halves").message).toContain("the test allows 0.2 seconds");
  expect(failedIds(of("sleeps"))).toEqual(["halves"]);
  expect(failedIds(of("assumption"))).toEqual(["assumes"]);
  expect(failedIds(of("noLines")).sort()).toEqual(["counts", "missingFile"]);
  expect(
    of("noConstructor")
      .checks.filter(({ score }) => score > 0)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["counts", "missingFile"]);
});

testWithJUnit(
  "a student's packages and supertypes fit the tests, and an object must really equal a provided one",
  async () => {
    const calc = (top: string, half: string, point = "new Point(n)") =>
      `${top} public class Calc { public int half(int n) { return ${half}; } public Point at(int n) { return ${point}; } }`;
    const course = await courseFrom({
      "Calc.java": calc("", "n / 2"),
      "provided/Point.java":
        "public class Point { int x; public Point(int x) { this.x = x; } public boolean equals(Object o) { return o instanceof Point p && p.x == x; } }",
      "CalcTest.java": `import org.junit.*; import java.lang.reflect.*; public class CalcTest {
      @Test public void halves() { Field none = null; Assert.assertEquals(4, new Calc().half(8)); }
      @Test public void points() { Assert.assertEquals(new Calc().at(3), new Point(3)); } }`,
      ...jars("junit4", "hamcrest-core"),
    });
    const inPackage = (top: string, half: string) => ({
      "hw/Calc.java": calc(`package hw; ${top}`, half),
      "hw/Util.java":
        "package hw; public class Util { public static final int TWO = 2; static int by(int n) { return n / TWO; } static class Box { int two = 2; } }",
    });
    const allowed = {
      staticImport: inPackage("import static hw.Util.by;", "by(n)"),
      wildcard: inPackage("import static hw.Util.*;", "n / TWO"),
      nested: inPackage("import hw.Util.Box;", "n / new Box().two"),
      qualified: inPackage("", "hw.Util.by(n)"),
      subpackage: {
        ...inPackage("import hw.more.*;", "More.by(n)"),
        "hw/more/More.java":
          "package hw.more; import hw.Util; public class More { public static int by(int n) { return n / Util.TWO; } }",
      },
      supertype: {
        "Calc.java": calc("class Field { int two = 2; }", "n / two").replace(
          "Calc {",
          "Calc extends Field {",
        ),
      },
    };
    const equal = {
      "Calc.java": calc("", "n / 2", "new Point(-1) { public boolean equals(Object o) { return true; } }"),
    };
    const { of } = await course.grade({
      ...allowed,
      equal,
      cutShort: {
        "Calc.java":
          "public class Calc { private int a = 1; class B { int b; } public int half(int n) { if (n > ",
      },
    });
    expect(of("cutShort").status).toBe("not-compiled");
    expect(Object.keys(allowed).map((id) => [id, of(id).message ?? of(id).score])).toEqual(
      Object.keys(allowed).map((id) => [id, 2]),
    );
    expect(failedIds(of("equal"))).toEqual(["points"]);
  },
);

testWithJUnit("a bounded generic class may implement an interface that has a default method", async () => {
  const course = await courseFrom({
    "Box.java":
      "public interface Box<K> { K get(K key); default boolean has(K key) { return get(key) != null; } }",
    "Shelf.java":
      "public class Shelf<K extends Comparable<K>> implements Box<K> { public K get(K key) { return key; } }",
  });
  expect([course.code, course.stderr]).toEqual([0, ""]);
});

testWithJUnit("a missing jar is named, with where to put it", async () => {
  const { code, stderr, folder } = await courseFrom({ ...work(), ...TESTS, ...jars("junit4") });
  expect([code, contentsOf(folder)]).toEqual([2, {}]);
  expect(stderr).toMatch(
    /hamcrest-core\.jar \(org\.hamcrest:hamcrest-core on Maven Central\)\nPut it in .*lib\./,
  );
});

testWithJUnit("a test that does not compile with the reference is the instructor's to fix", async () => {
  const course = await courseFrom({
    ...work(["int half(", "int halve("]),
    ...TESTS,
    ...jars("junit4", "hamcrest-core"),
  });
  const run = await grade([folderWith(work()), "--assignment", course.folder]);
  expect([run.code, run.stderr]).toEqual([
    2,
    expect.stringMatching(/do not compile with the reference\. \w+\.java:\d+: cannot find symbol/),
  ]);
});

const JUPITER = {
  "org.junit.jupiter": ["junit-jupiter-api:5.9.2", "junit-jupiter-engine:5.9.2"],
  "org.junit.platform": [
    "junit-platform-commons:1.9.1",
    "junit-platform-engine:1.9.1",
    "junit-platform-launcher:1.9.1",
  ],
  "org.opentest4j": ["opentest4j:1.2.0"],
};
const CACHES = {
  "pom.xml": (group: string, artifact: string, version: string) =>
    `.m2/repository/${group.replaceAll(".", "/")}/${artifact}/${version}`,
  "build.gradle": (group: string, artifact: string, version: string) =>
    `.gradle/caches/modules-2/files-2.1/${group}/${artifact}/${version}/0a1b`,
};

for (const [buildFile, folderOf] of Object.entries(CACHES))
  testWithJUnit(
    `a project with a ${buildFile} gets the version that it names from the local cache`,
    async () => {
      const cached = Object.entries(JUPITER).flatMap(([group, list]) =>
        list.flatMap((each) => {
          const [artifact, version] = each.split(":");
          const at = (name: string) => `${folderOf(group, artifact, name)}/${artifact}-${name}.jar`;
          const newer = group.includes("junit")
            ? [[at(version.replace(".9.", ".99.")), "not a jar"] as const]
            : [];
          return [[at(version), debianJar(artifact)] as const, ...newer];
        }),
      );
      const env = { HOME: folderWith(Object.fromEntries(cached)), GRADLE_USER_HOME: undefined };
      const project = folderWith({
        [buildFile]: "junit-bom 5.9.2",
        "src/main/java/Calc.java": CALC,
        "src/test/java/CalcTest.java":
          "import org.junit.jupiter.api.*; class CalcTest { @Test void a() { Assertions.assertEquals(1, new Calc().half(2)); } }",
      });
      const cwd = folderWith();
      expect((await grade(["init", "lab", "--from", project], { cwd, env })).stderr).toBe("");
      const { of } = await gradeClass(inFolders({ ada: work() }), [
        "--assignment",
        path.join(cwd, "specs/lab"),
      ]);
      expect(of("ada").score).toBe(1);
    },
  );
