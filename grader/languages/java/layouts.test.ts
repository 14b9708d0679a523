import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { strToU8, zipSync } from "fflate";
import { TOLERATED, UNGRADED } from "../../../fixtures/tests/course/java-layouts";
import { once } from "../../common/once";
import { failedIds, gradeClass } from "../../testing/command";
import { javaNumbers, sumAs } from "../../testing/java-numbers";
import { testWithJdk } from "../../testing/jdk";
import { FULL_MARKS, numbers } from "../../testing/numbers";
import { COURSE, courseWith, folderWith } from "../../testing/workspace";
import { findJava, JAVA_ENVIRONMENT } from "./jdk";

const marks = folderWith();

// Most tests share one run, which does not start if they are all skipped. Its reference is in Java.
const graded = once(() => {
  const spec = "specs/numbers/numbers.spec.ts";
  const course = courseWith({
    [spec]: readFileSync(path.join(COURSE, spec), "utf8").replace(
      'calls: "greet",',
      '$& alsoAccept: ["says-hi"],',
    ),
    "reference/numbers/Numbers.java": javaNumbers({ sum: sumAs("Answer.of(values)") }),
    "reference/numbers/Answer.java":
      "class Answer { static int of(int[] all) { return java.util.Arrays.stream(all).sum(); } }",
    "reference/numbers/alternatives/says-hi/Numbers.java": javaNumbers().replace("Hello", "Hi"),
  });
  rmSync(path.join(course, "reference/numbers/Numbers.ts"));
  const jar = jarWithProcessor(path.join(marks, "ran"));
  const classPath = [
    path.join(folderWith({ "own.jar": jar }), "own.jar"),
    path.join(course, "reference/numbers"),
  ];
  const inFolders = Object.entries({ ...TOLERATED, ...UNGRADED }).flatMap(([id, [files]]) =>
    Object.entries(files).map(([name, content]) => [`${id}/${name}`, content]),
  );
  return gradeClass(
    {
      ...Object.fromEntries(inFolders),
      "zipped.zip": zipSync({ "hw/src/Numbers.java": strToU8(javaNumbers()) }),
      "java.java": javaNumbers(),
      "typescript.ts": numbers(),
      "java-hi.java": javaNumbers().replace("Hello", "Hi"),
      "typescript-hi.ts": numbers().replace("Hello", "Hi"),
      "java-wrong.java": javaNumbers().replace("Hello", "Bye"),
      "typescript-wrong.ts": numbers().replace("Hello", "Bye"),
      "names-reference.java": javaNumbers({ sum: sumAs("Answer.of(values)") }),
      "brings-jar/Numbers.java": javaNumbers({ header: "@Deprecated public class Numbers" }),
      "brings-jar/own.jar": jar,
      "uses-jar/Numbers.java": javaNumbers({ sum: sumAs("new Marker().hashCode()") }),
      "uses-jar/own.jar": jar,
      "poses/Numbers.java": javaNumbers({ sum: sumAs("plumbline.guest.Hooks.SUM") }),
      "poses/Hooks.java":
        "// \\u000a package plumbline.guest;\npublic class Hooks { public static int SUM; }",
    },
    ["--assignment", course],
    { env: { CLASSPATH: classPath.join(path.delimiter) } },
  );
});

for (const [id, [, ...notes]] of Object.entries(TOLERATED)) {
  testWithJdk(`${id} earns full marks`, async () => {
    const submission = (await graded()).of(id);
    expect(submission.message).toBeUndefined();
    expect(submission).toMatchObject({ language: "java", status: "graded", score: FULL_MARKS, notes });
  });
}

testWithJdk("a zipped folder earns full marks", async () => {
  expect((await graded()).of("zipped").score).toBe(FULL_MARKS);
});

for (const [id, [, status, message]] of Object.entries(UNGRADED)) {
  testWithJdk(`${id} is ${status}, and says why`, async () => {
    const score = status === "needs-review" ? null : 0;
    expect((await graded()).of(id)).toMatchObject({ status, score, message: expect.stringMatching(message) });
  });
}

describe("with a reference in Java", () => {
  for (const language of ["java", "typescript"]) {
    testWithJdk(`${language} is compared with it and with its alternative`, async () => {
      const { of } = await graded();
      expect([of(language).score, of(`${language}-hi`).score]).toEqual([FULL_MARKS, FULL_MARKS]);
      expect(failedIds(of(`${language}-wrong`))).toEqual(["greet"]);
    });
  }

  testWithJdk("neither the reference nor a jar can be named, whatever CLASSPATH says", async () => {
    const { of } = await graded();
    const unknown = { status: "not-compiled", message: expect.stringContaining("cannot find symbol") };
    expect([of("names-reference"), of("uses-jar")]).toMatchObject([unknown, unknown]);
  });

  testWithJdk("an annotation processor is never run", async () => {
    expect((await graded()).of("brings-jar").score).toBe(FULL_MARKS);
    expect(existsSync(path.join(marks, "ran"))).toBe(false);
  });
});

test("without a JDK, Java has no score and the others are graded", async () => {
  const { of, code } = await gradeClass({ "a.java": javaNumbers(), "b.ts": numbers() }, undefined, {
    env: { PATH: folderWith(), JAVA_HOME: undefined },
  });
  expect(of("a")).toMatchObject({ status: "grader-error", score: null });
  expect(of("a").message).toMatch(/JDK, version 11 or newer.*Install/);
  expect(of("b").score).toBe(FULL_MARKS);
  expect(code).toBe(3);
});

testWithJdk("code that is provided only in TypeScript gives its Java user no score, not a zero", async () => {
  const course = courseWith();
  rmSync(path.join(course, "provided/Utility.java"));
  const { of, code } = await gradeClass(
    {
      "user.java": javaNumbers(),
      "other.java": javaNumbers({ main: 'String title = "Utility"; // Utility methods' }),
    },
    ["--assignment", course],
  );
  expect(of("user")).toMatchObject({ status: "grader-error", score: null });
  expect(of("user").message).toContain("Utility");
  expect(failedIds(of("other"))).toEqual(["rolls"]);
  expect(code).toBe(3);
});

/** A jar whose annotation processor makes this folder as soon as it is loaded. */
function jarWithProcessor(mark: string): Uint8Array {
  const cwd = folderWith({
    "Marker.java": `public class Marker extends javax.annotation.processing.AbstractProcessor {
      static { new java.io.File(${JSON.stringify(mark)}).mkdir(); }
      public boolean process(java.util.Set annotations, javax.annotation.processing.RoundEnvironment round) { return false; }
    }`,
  });
  const javac = path.join(path.dirname(findJava()), "javac");
  execaSync(javac, ["-encoding", "UTF-8", "Marker.java"], { cwd, env: JAVA_ENVIRONMENT, extendEnv: false });
  return zipSync({
    "Marker.class": readFileSync(path.join(cwd, "Marker.class")),
    "META-INF/services/javax.annotation.processing.Processor": strToU8("Marker"),
  });
}

testWithJdk("a class in the guest's own package is not run, however its package line is hidden", async () => {
  expect((await graded()).of("poses")).toMatchObject({
    status: "needs-review",
    message: expect.stringContaining("which is reserved for the grader"),
  });
});
