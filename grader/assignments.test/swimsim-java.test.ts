import { readFileSync } from "node:fs";
import path from "node:path";
import { ALL_CHECKS, SIGNATURES } from "../../fixtures/swimsim/checks";
import { CORRECT } from "../../fixtures/swimsim/java/correct";
import { javaClassOf } from "../../fixtures/swimsim/java/solution";
import { STYLES } from "../../fixtures/swimsim/java/styles";
import { TWINS } from "../../fixtures/swimsim/java/twins";
import { WRONG_SIGNATURES } from "../../fixtures/swimsim/java/wrong-signatures";
import { classOf } from "../../fixtures/swimsim/solution";
import { WRONG_ANIMATIONS } from "../../fixtures/swimsim/wrong-animations";
import { WRONG_METHODS } from "../../fixtures/swimsim/wrong-methods";
import { once } from "../common/once";
import { checkOf, failedIds, gradeClass } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { ROOT } from "../testing/workspace";

const correct = { ...CORRECT, ...STYLES };
const wrongInTypeScript = { ...WRONG_METHODS, ...WRONG_ANIMATIONS };

// One run serves every test, and does not start where they are all skipped.
const graded = once(() =>
  gradeClass(
    {
      ...javaClassOf({ ...correct, ...TWINS, ...WRONG_SIGNATURES }),
      ...classOf({ "in-typescript": { file: "Main.ts" }, "in-javascript": { file: "Main.js" } }),
      "starter/Main.java": readFileSync(path.join(ROOT, "fixtures/starters/swimsim/Main.java")),
    },
    ["--assignment", "swimsim"],
  ),
);

testWithJdk("a class may mix Java, TypeScript and JavaScript", async () => {
  const { code, of } = await graded();
  expect(["clips-and-wraps-by-modulo", "in-typescript", "in-javascript"].map(of)).toMatchObject([
    { language: "java", score: 50 },
    { language: "typescript", score: 50 },
    { language: "javascript", score: 50 },
  ]);
  expect(code).toBe(0);
});

testWithJdk("the starter compiles, and earns only the signatures", async () => {
  const starter = (await graded()).of("starter");
  expect(starter).toMatchObject({ status: "graded", score: 5 });
  expect(failedIds(starter)).toEqual(ALL_CHECKS.filter((id) => id !== SIGNATURES));
});

for (const name of Object.keys(correct)) {
  testWithJdk(`${name} earns full marks`, async () => {
    const { checks, status, score, message } = (await graded()).of(name);
    expect(message).toBeUndefined();
    expect(checks.filter((check) => check.status !== "passed")).toEqual([]);
    expect({ status, score }).toEqual({ status: "graded", score: 50 });
  });
}

for (const name of Object.keys(TWINS)) {
  testWithJdk(`${name} loses what its TypeScript twin loses`, async () => {
    const submission = (await graded()).of(name);
    expect(submission.status).toBe("graded");
    expect(failedIds(submission)).toEqual(wrongInTypeScript[name].loses);
  });
}

for (const [name, { loses, says }] of Object.entries(WRONG_SIGNATURES)) {
  testWithJdk(`signatures says what is off where a method ${name}`, async () => {
    const submission = (await graded()).of(name);
    expect(failedIds(submission)).toEqual(loses);
    expect(checkOf(submission, SIGNATURES).message).toContain(says);
  });
}
