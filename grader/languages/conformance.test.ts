// Whatever the language, the same behaviour gets the same verdict.

import { readFileSync } from "node:fs";
import path from "node:path";
import { BEHAVIOURS, EVERY_CHECK } from "../../fixtures/tests/conformance/behaviours";
import * as java from "../../fixtures/tests/conformance/java";
import * as typescript from "../../fixtures/tests/conformance/typescript";
import { once } from "../common/once";
import { checkOf } from "../testing/command";
import { expectVerdict, gradeValues } from "../testing/conformance";
import { LEVELS, testNeeding } from "../testing/needs";
import { findJava } from "./java/jdk";
import * as python from "../../fixtures/tests/conformance/python";
import { PYTHON } from "../testing/python";

function finds(find) {
  try {
    return Boolean(find());
  } catch {
    return false;
  }
}

const SUITES = [
  { language: "typescript", submissions: typescript.SUBMISSIONS, needs: "nothing", isPresent: true },
  { language: "java", submissions: java.SUBMISSIONS, needs: "a JDK", isPresent: finds(findJava) },
  { language: "python", submissions: python.SUBMISSIONS, needs: "Python", isPresent: PYTHON !== undefined },
];

test("every language has a suite", () => {
  // Jest cannot load the registry, which leads to packages that are only ES modules.
  const registry = readFileSync(path.join(__dirname, "registry.ts"), "utf8");
  const registered = /LANGUAGES\b.* = \[([^\]]*)\]/.exec(registry)![1].match(/\w+/g);
  expect(SUITES.map(({ language }) => language)).toEqual(registered);
});

/** Starting the command costs as much as grading a dozen submissions, so the languages share each run. */
function gradeInEach(names: string[], flags?: string[]) {
  const all = SUITES.filter(({ isPresent }) => isPresent).flatMap(({ language, submissions }) =>
    names.map((name) => [`${name}-in-${language}`, submissions[name]]),
  );
  return gradeValues(Object.fromEntries(all), flags);
}

const drawnApart = once(() => gradeInEach(["tells-its-draws"]));

describe.each(LEVELS)("at the %s level", (level, testAtLevel) => {
  const graded = once(() =>
    gradeInEach([...Object.keys(BEHAVIOURS), "syntax-error"], ["--isolation", level]),
  );

  describe.each(SUITES)("$language", ({ language, needs, isPresent }) => {
    const test = isPresent ? testAtLevel : testNeeding(needs, false);
    const rowOf = async (name: string, run = graded) => (await run()).of(`${name}-in-${language}`);

    for (const [name, verdict] of Object.entries(BEHAVIOURS)) {
      test(name, async () => expectVerdict(await rowOf(name), verdict));
    }

    test("a correct submission takes every check", async () => {
      const { code, results } = await graded();
      expect([code, results.isolation]).toEqual([0, level]);
      expect(await rowOf("correct")).toMatchObject({ language, score: EVERY_CHECK.length, notes: [] });
    });

    test("a syntax error is one message, with its place, for the checks that need that module", async () => {
      const row = await rowOf("syntax-error");
      expect(row).toMatchObject({ status: "graded", score: 2 });
      expect([...new Set(row.checks.flatMap(({ message }) => message ?? []))]).toEqual([
        expect.stringMatching(/does not compile\. Values\.\w+:2: /),
      ]);
    });

    test("a failure of an object shows the calls before it", async () => {
      const { evidence } = checkOf(await rowOf("method-of-an-object-throws"), "object");
      expect(evidence.call).toMatch(
        language === "python"
          ? /^ {4}counter = Counter\(3\)\n {4}counter\.next\(\)\n {4}counter\.add\(10\)$/
          : /^\{\s+\w+ counter = new Counter\(3\);\s+counter\.next\(\);\s+counter\.add\(10\);\s+\}$/,
      );
    });

    test("the same seed gives the same draws in another run", async () => {
      expect(await rowOf("tells-its-draws")).toEqual(await rowOf("tells-its-draws", drawnApart));
    });
  });
});
