import { readFileSync } from "node:fs";
import path from "node:path";
import { gradeClass } from "../../testing/command";
import { javaNumbers, sumAs } from "../../testing/java-numbers";
import { ON_JDK_25, testWithJdk, testWithJdk25 } from "../../testing/jdk";
import { FULL_MARKS } from "../../testing/numbers";
import { COURSE, courseWith } from "../../testing/workspace";

const MANIFEST = "specs/numbers/assignment.json";

function courseIn(javaVersion: number): string[] {
  const manifest = JSON.parse(readFileSync(path.join(COURSE, MANIFEST), "utf8"));
  return ["--assignment", courseWith({ [MANIFEST]: JSON.stringify({ ...manifest, javaVersion }) })];
}

const CLASS = {
  "plain/Numbers.java": javaNumbers(),
  "uses-awt/Numbers.java": javaNumbers({
    sum: sumAs("java.util.Arrays.stream(values).sum() + new java.awt.Point().x"),
  }),
  "imports-module/Numbers.java": javaNumbers({
    before: "import module java.desktop; ",
    sum: sumAs("java.util.Arrays.stream(values).sum() + new Point().x"),
  }),
  "newer-library/Numbers.java": javaNumbers({
    sum: sumAs("java.util.List.of(java.util.Arrays.stream(values).sum()).getFirst()"),
  }),
};

testWithJdk25("an assignment that names no version has the JDK's", async () => {
  const { results } = await gradeClass(CLASS, undefined, { env: ON_JDK_25 });
  expect(results.submissions.map(({ score }) => score)).toEqual(Array(4).fill(FULL_MARKS));
});

testWithJdk25("a newer JDK compiles as the assignment's Java, and an error names that", async () => {
  const { of } = await gradeClass(CLASS, courseIn(17), { env: ON_JDK_25 });
  expect([of("plain").score, of("uses-awt").score]).toEqual([FULL_MARKS, FULL_MARKS]);
  for (const { status, message } of [of("imports-module"), of("newer-library")]) {
    expect([status, message]).toEqual(["not-compiled", expect.stringMatching(/uses Java 17\.$/)]);
    expect(message).not.toContain("(use ");
  }
});

testWithJdk("a JDK that is too old grades what it can compile, and gives the rest no score", async () => {
  const files = {
    "plain.java": javaNumbers(),
    "newer.java": javaNumbers({ sum: sumAs("Math.sumOf(values)") }),
  };
  const { of, code } = await gradeClass(files, courseIn(99));
  expect([code, of("plain").score, of("newer").score]).toEqual([3, FULL_MARKS, null]);
  expect(of("newer").message).toMatch(/uses Java 99, but the JDK here is version \d+\. Install JDK 99/);
});
