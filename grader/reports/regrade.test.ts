import path from "node:path";
import type { Results } from "../results/results";
import { failing, rejected, resultsOf } from "../testing/results";
import { type Files, folderWith } from "../testing/workspace";
import { compareWithEarlier } from "./regrade";
import { drawRegrade } from "./terminal/regrade";

const ADA = resultsOf([failing("ada")]);

const linesAfter = (files: Files, now: Results): string[] =>
  drawRegrade(compareWithEarlier(folderWith(files), now)!, {});
const linesBetween = (earlier: Results, now: Results): string[] =>
  linesAfter({ "results.json": JSON.stringify(earlier) }, now);

test("a first run has nothing to say", () => expect(compareWithEarlier(folderWith(), ADA)).toBeUndefined());

test("the same run again changes no score", () => {
  expect(linesBetween(ADA, ADA)).toEqual(["No score changed since the last run."]);
});

test("each change is listed with its checks and its cause, the largest first", () => {
  const earlier = [
    failing("down"),
    failing("gone"),
    failing("lost"),
    { ...rejected("fixed", "needs-review"), hash: null },
    failing("same", { sum: {} }),
    failing("swapped", { reverse: {} }),
    failing("up", { greet: {}, sum: {} }),
  ];
  const now = [
    failing("down", { sum: {} }),
    rejected("lost", "grader-error"),
    rejected("fixed", "not-compiled"),
    failing("new\x1b"),
    failing("same", { sum: { message: "In other words." } }),
    failing("swapped", { sum: {}, mean: {} }),
    { ...failing("up", { sum: {} }), hash: "other" },
  ];
  expect(linesBetween(resultsOf(earlier), resultsOf(now, { seed: 2, assignmentHash: "other" }))).toEqual([
    "4 scores changed since the last run. The assignment was edited. The seed was 4711 and is now 2.",
    "  lost: 10/10 → no score. Was graded, now grader-error. Same files.",
    "  fixed: no score → 0/10. Was needs-review, now not-compiled.",
    "  up: 5/10 → 9/10. Now passes greet. The files changed.",
    "  down: 10/10 → 9/10. Now fails sum. Same files.",
    "  swapped: 7/10 → 7/10. Now fails sum and mean. Now passes reverse. Same files.",
    "  New: new␛.",
    "  No longer in the report: gone.",
  ]);
});

test("after a look at one student, the class is compared with the class", () => {
  const saved = (...submissions) => JSON.stringify(resultsOf(submissions));
  const files = {
    "results.json": saved(failing("ada")),
    "earlier-reports/9-numbers/results.json": saved(failing("ada"), failing("bob")),
    "earlier-reports/10-numbers/results.json": saved(failing("ada"), failing("bob", { sum: {} })),
  };
  expect(linesAfter(files, resultsOf([failing("ada"), failing("bob")]))).toEqual([
    `1 score changed since the run in ${path.join("earlier-reports", "10-numbers")}.`,
    "  bob: 9/10 → 10/10. Now passes sum. Same files.",
  ]);
  expect(linesAfter(files, ADA)).toEqual(["No score changed since the last run."]);
});

test("a score that was set is the same adjustment, whatever the checks give", () => {
  const set = (result, points: number) =>
    resultsOf([{ ...result, adjustments: [{ points, score: 10, reason: "" }] }]);
  const earlier = set({ ...failing("ada", { sum: {} }), score: 10 }, 1);
  expect(linesBetween(earlier, set(failing("ada"), 0))[1]).toBe(
    "  ada: 10/10 → 10/10. Now passes sum. Same files.",
  );
  expect(linesBetween(earlier, ADA)[1]).toContain("No longer set to 10");
});

test("another total is a change, and a long list is capped", () => {
  const earlier = Array.from({ length: 25 }, (_, index) => failing(`s${index}`));
  const lines = linesBetween(
    resultsOf(earlier),
    resultsOf(earlier.map((each) => ({ ...each, maxScore: 12 }))),
  );
  expect(lines[1]).toBe("  s0: 10/10 → 10/12. Same files.");
  expect(lines.slice(11)).toEqual(["  … and 15 more, in index.html."]);
});

test("a report that an editor saved with a byte-order mark is read", () => {
  expect(linesAfter({ "results.json": `\ufeff${JSON.stringify(ADA)}` }, ADA)[0]).toMatch(/^No score changed/);
});

test.each([
  ["cannot be read", ""],
  ["cannot be read", "null"],
  ["cannot be read", JSON.stringify(ADA).slice(0, 200)],
  ["cannot be read", JSON.stringify({ ...ADA, submissions: [{ id: "ada" }] })],
  ["is from a newer Plumbline", '{ "schemaVersion": 2 }'],
  ["is of another assignment, letters", JSON.stringify({ ...ADA, assignment: "letters" })],
  ["is of other submissions", JSON.stringify(resultsOf([failing("bob")]))],
])("an earlier report that %s gets one line (%#)", (why, text) => {
  expect(linesAfter({ "results.json": text }, ADA)).toEqual([
    `The earlier results.json ${why}, so no scores were compared.`,
  ]);
});

test("a change of policy is not taken for a change of files, and students have their names", () => {
  const run = (counted: number, rules: string) => {
    const attempts = [1, 2].map((day) => ({
      submittedAt: `2026-03-0${day}T10:00:00Z`,
      score: 1,
      counted: day === counted,
      reason: "",
    }));
    const ada = {
      ...failing("7", counted === 1 ? { sum: {} } : {}),
      name: "Ada",
      hash: String(counted),
      attempts,
    };
    return resultsOf([ada], { policy: { rules, notApplied: [] } });
  };
  expect(linesBetween(run(1, "By Sunday."), run(2, "By Monday."))).toEqual([
    "1 score changed since the last run. The policy changed.",
    expect.stringMatching(
      /^ {2}Ada \(7\): 9\/10 → 10\/10\. Now passes sum\. The attempt of .*02.* counts, in place of that of .*01/,
    ),
  ]);
});
