import fc from "fast-check";
import { Rejection } from "../results/rejection";
import { percentOf, scoreGraded, scoreUngraded, sumPoints } from "./score";

const ADA = { id: "ada", language: null, hash: null, notes: [] };
const CHECKS = [
  { id: "a", title: "A", points: 5 },
  { id: "b", title: "B", points: 2 },
];

test("a check that did not run has not passed, and still counts in the total", () => {
  expect(scoreGraded(ADA, CHECKS, new Map([["a", "passed"]]))).toMatchObject({ score: 5, maxScore: 7 });
});

test.each([
  ["not-compiled", 0],
  ["not-found", 0],
  ["needs-review", null],
  ["grader-error", null],
] as const)("%s scores %s", (status, score) => {
  expect(scoreUngraded(ADA, CHECKS, new Rejection(status, "why"))).toMatchObject({
    status,
    score,
    maxScore: 7,
  });
});

test("hundredths add up exactly", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(10_000)), (hundredths) => {
      const total = hundredths.reduce((sum, each) => sum + each, 0);
      expect(sumPoints(hundredths.map((each) => each / 100))).toBe(total / 100);
    }),
    { seed: 1 },
  );
});

test("a whole percentage is exact, so that it meets a minimum of the same number", () => {
  for (let score = 0; score <= 100; score++) expect(percentOf(score / 10, 10)).toBe(score);
});
