import * as fc from "fast-check";
import { Rejection } from "../results/rejection";
import { adjust } from "./adjust";
import { admit, extended } from "./admission";
import { countAttempts } from "./attempts";
import { scoreGraded, scoreUngraded } from "./score";

const CHECKS = [{ id: "all", title: "All", points: 10 }];
const WHO = { id: "ada", language: null, hash: null, notes: [] };
const [HOUR, DAY] = [60, 1440];
const DEADLINE = 10 * HOUR;

const resultOf = (score) =>
  typeof score === "string"
    ? scoreUngraded(WHO, CHECKS, new Rejection(score, "The cause."))
    : scoreGraded(
        WHO,
        CHECKS,
        new Map([["all", score === 10 ? "passed" : { message: "No.", share: score / 10 }]]),
      );

/** A number adds, and "=7" sets the score. */
const adjustmentOf = (mark) =>
  typeof mark === "string"
    ? { points: 0, score: Number(mark.slice(1)), reason: "why" }
    : { points: mark, reason: "why" };

/** Each attempt is its minute and what it would get. */
function decide(attempts, settings = {}, marks = []) {
  const policy = { cooldownMinutes: HOUR, counts: "best", extensions: new Map(), ...settings };
  const times = attempts.map(([minute]) => minute * 60_000);
  const tried = admit(times, DEADLINE * 60_000, policy).map((admission, at) => ({
    time: times[at],
    admission,
    result: admission.kind === "accepted" ? resultOf(attempts[at][1]) : undefined,
  }));
  return countAttempts("ada", tried, CHECKS, policy, marks.map(adjustmentOf));
}

const PENALTY = { latePenalty: { percentPerDay: 10, days: 2 } };

// prettier-ignore
test.each([
  ["the most recent of the highest counts", [[0, 8], [60, 8], [120, 5]], {}, "graded", 8, 1],
  ["one within the cooldown is not graded", [[0, 5], [59, 10]], {}, "graded", 5, 0],
  ["a refused one starts no cooldown", [[0, 5], [50, 6], [70, 7]], {}, "graded", 7, 2],
  ["one that does not compile starts one", [[0, "not-compiled"], [30, 10]], {}, "not-compiled", 0, 0],
  ["one at the deadline is on time, and the next is not", [[DEADLINE, 5], [DEADLINE + 0.001, 10]], { cooldownMinutes: 0 }, "graded", 5, 0],
  ["with none on time, none counts", [[DEADLINE + 1, 10]], {}, "late", 0, -1],
  ["the last may count instead", [[0, 10], [60, 3], [70, 9], [DEADLINE + 1, 9]], { counts: "last" }, "graded", 3, 1],
  ["each day begun costs its penalty", [[DEADLINE + DAY + 1, 10]], PENALTY, "graded", 8, 0],
  ["the best is chosen after the penalty", [[0, 9], [DEADLINE + DAY + 1, 10]], PENALTY, "graded", 9, 0],
  ["the penalty takes no more than was earned", [[DEADLINE + DAY + 1, 1]], PENALTY, "graded", 0, 0],
  ["past its days, one is late", [[DEADLINE + 2 * DAY + 1, 10]], PENALTY, "late", 0, -1],
  ["one with no score that could count needs review", [[0, "grader-error"], [60, 9]], {}, "needs-review", null, -1],
  ["so does a later one that could tie", [[0, 10], [60, "needs-review"]], {}, "needs-review", null, -1],
  ["one before full marks could not count", [[0, "needs-review"], [60, 10]], {}, "graded", 10, 1],
  ["nor one whose penalty leaves it short", [[0, 10], [DEADLINE + 1, "needs-review"]], PENALTY, "graded", 10, 0],
  ["nor one before the last, where that counts", [[0, "needs-review"], [60, 2]], { counts: "last" }, "graded", 2, 1],
  ["a lone fault of ours keeps its name", [[0, "grader-error"]], {}, "grader-error", null, -1],
])("%s", (_, attempts, settings, status, score, counted) => {
  const result = decide(attempts, settings);
  expect([result.status, result.score, result.attempts.findIndex((each) => each.counted)]).toEqual([status, score, counted]);
});

// prettier-ignore
test.each([
  ["a bonus does not take the place of an earned score", [[0, 9], [60, "needs-review"]], [1], null],
  ["nor do points that come to more", [[0, 9], [60, "needs-review"]], [9, 1], null],
  ["a score does not hide a fault of ours", [[0, "grader-error"], [60, "needs-review"]], ["=9"], null],
  ["a score settles it", [[0, 9], [60, "needs-review"]], ["=9", 1], 10],
  ["also one below what an attempt earned", [[0, 9], [60, "needs-review"]], ["=4"], 4],
])("%s", (_, attempts, marks, score) => {
  const result = decide(attempts, {}, marks);
  expect([result.status, result.score]).toEqual([score ? "graded" : "needs-review", score]);
  expect(result.attempts[1].reason).toMatch(score ? /instructor gave the score/ : /no score yet/);
});

test("a score takes the place of a late penalty too, and no attempt is said to count", () => {
  const { score, adjustments, attempts } = decide([[DEADLINE + 1, 10]], PENALTY, ["=7"]);
  expect([score, adjustments.map(({ points }) => points)]).toEqual([7, [-1, -2]]);
  expect(attempts[0].reason).toMatch(/instructor's score counts instead/);
});

test("an extension makes nobody late where there is no deadline", () => {
  expect(extended(undefined, ["ada"], { extensions: new Map([["ada", 0]]) })).toBeUndefined();
});

test("one more attempt never lowers the best score, and the score is the counted attempt's", () => {
  const attempt = fc.tuple(fc.nat(4 * DAY), fc.nat(10));
  const property = fc.property(fc.array(attempt, { minLength: 2, maxLength: 6 }), (drawn) => {
    const attempts = drawn.toSorted((a, b) => a[0] - b[0]);
    const { score, attempts: record, checks, adjustments } = decide(attempts, PENALTY);
    expect(score).toBeGreaterThanOrEqual(decide(attempts.slice(0, -1), PENALTY).score);
    expect(record.filter(({ counted }) => counted).map((each) => each.score)).toEqual(
      attempts[0][0] > DEADLINE + 2 * DAY ? [] : [score],
    );
    expect(checks[0].score + (adjustments[0]?.points ?? 0)).toBe(score);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [5, [0.1, 0.2], "graded", 5.3],
  [10, [2], "graded", 12],
  [1, [-3], "graded", 0],
  ["not-compiled", [4], "graded", 4],
  ["not-compiled", [-1], "not-compiled", 0],
  ["late", [6], "graded", 6],
  ["needs-review", [2], "needs-review", null],
  ["needs-review", [0], "needs-review", null],
  ["needs-review", [-1], "needs-review", null],
  ["grader-error", [2], "grader-error", null],
  [5, ["=3"], "graded", 3],
  [5, [2, "=3"], "graded", 5],
  [5, ["=1", -2], "graded", 0],
  ["not-compiled", ["=4"], "graded", 4],
  ["late", ["=6"], "graded", 6],
  ["needs-review", ["=8", -1], "graded", 7],
  ["needs-review", ["=0"], "graded", 0],
  ["grader-error", ["=2"], "grader-error", null],
])("%s with the adjustments %j is %s, with %s", (before, marks, status, score) => {
  const result = adjust(resultOf(before), marks.map(adjustmentOf));
  expect([result.status, result.score]).toEqual([status, score]);
  if (score !== null)
    expect(result.adjustments.reduce((sum, each) => sum + each.points, result.checks[0].score)).toBeCloseTo(
      score,
    );
});
