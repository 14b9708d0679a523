// Whatever the language, the same behaviour gets the same verdict.

import { readFileSync } from "node:fs";
import path from "node:path";
import { BEHAVIOURS, EVERY_CHECK } from "../../fixtures/conformance/behaviours";
import * as java from "../../fixtures/conformance/java";
import * as typescript from "../../fixtures/conformance/typescript";
import { once } from "../common/once";
import { checkOf } from "../testing/command";
import { expectVerdict, gradeValues } from "../testing/conformance";
import { LEVELS, testNeeding } from "../testing/needs";
import { findJava } from "./java/jdk";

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
];

test("every language has a suite", () => {
  // Jest cannot load the registry, which leads to packages that are only ES modules.
  const registry = readFileSync(path.join(__dirname, "registry.ts"), "utf8");
  const registered = /LANGUAGES\b.* = \[([^\]]*)\]/.exec(registry)![1].match(/\w+/g);
  expect(SUITES.map(({ language }) => language)).toEqual(registered);
});

describe.each(SUITES)("$language", ({ language, submissions, needs, isPresent }) => {
  const drawn = { "tells-its-draws": submissions["tells-its-draws"] };
  const drawnAlone = once(() => gradeValues(drawn));

  describe.each(LEVELS)("at the %s level", (level, testAtLevel) => {
    const test = isPresent ? testAtLevel : testNeeding(needs, false);
    const graded = once(() => gradeValues(submissions, ["--isolation", level]));

    for (const [name, verdict] of Object.entries(BEHAVIOURS)) {
      test(name, async () => expectVerdict((await graded()).of(name), verdict));
    }

    test("a correct submission takes every check", async () => {
      const { of, code, results } = await graded();
      expect([code, results.isolation]).toEqual([0, level]);
      expect(of("correct")).toMatchObject({ language, score: EVERY_CHECK.length, notes: [] });
    });

    test("a syntax error is one message, with its place", async () => {
      expect((await graded()).of("syntax-error")).toMatchObject({
        status: "not-compiled",
        score: 0,
        message: expect.stringMatching(/Values\.\w+:2: /),
      });
    });

    test("a failure of an object shows the calls before it", async () => {
      const { evidence } = checkOf((await graded()).of("method-of-an-object-throws"), "object");
      expect(evidence.figures[0]).toEqual({
        label: "the calls before it",
        lines: ["counter = new Counter(3)", "counter.next()"],
      });
    });

    test("the same seed gives the same draws in another run", async () => {
      expect((await graded()).of("tells-its-draws")).toEqual((await drawnAlone()).of("tells-its-draws"));
    });
  });
});
