import { readFileSync } from "node:fs";
import path from "node:path";
import { failing, rejected } from "../../testing/results";
import { folderWith } from "../../testing/workspace";
import { readMetadata } from "./metadata";
import { outcomeOf } from "./outcome";
import { writeResults } from "./results-file";

const at = (clock, day = 10) => `2021-03-${day}T${clock}:00.000000-08:00`;
const DUE = at("23:00");
const [FULL, SIX, THREE] = [
  failing("a"),
  failing("a", { greet: {} }),
  failing("a", { greet: {}, reverse: {} }),
];
const FAULT = rejected("a", "grader-error", "No JDK.");

/** The results for this metadata, if the work would earn `result`. */
async function answer(metadata, result, changes = {}) {
  const text =
    typeof metadata === "string" ? metadata : JSON.stringify({ assignment: { due_date: DUE }, ...metadata });
  const folder = folderWith({ "metadata.json": text });
  const read = readMetadata(path.join(folder, "metadata.json"));
  const policy = { cooldownMinutes: 60, counts: "best", extensions: new Map(), ...changes };
  writeResults(folder, await outcomeOf(read, policy, async () => result), read);
  return JSON.parse(readFileSync(path.join(folder, "results.json"), "utf8"));
}

/** As Gradescope lists them: a score as a string, and results for the latest alone. Here the newest is first. */
function listed(past) {
  return past.toReversed().map(({ time, results }, index) => ({
    submission_time: time,
    score: results.score?.toFixed(1) ?? null,
    autograder_error: results.score === undefined,
    results: index === 0 ? results : undefined,
  }));
}

async function submit(attempts, policy) {
  const past = [];
  for (const [time, result] of attempts)
    past.push({
      time,
      results: await answer({ created_at: time, previous_submissions: listed(past) }, result, policy),
    });
  return { past, all: past.map(({ results }) => results), scores: past.map(({ results }) => results.score) };
}

test("a cooldown runs from the last accepted attempt, and a refused one keeps the score and the checks", async () => {
  const { all, scores } = await submit([
    [at("10:00"), SIX],
    [at("10:30"), FULL],
    [at("10:59"), FULL],
    [at("11:00"), FULL],
  ]);
  expect(scores).toEqual([6, 6, 6, 10]);
  expect(all[2].output).toContain("ran until 2021-03-10 19:00:00 UTC. Submit again from then on.");
  expect(all[2].tests).toEqual(all[0].tests);
});

test.each([
  ["best", [6, 6, 6]],
  ["last", [6, 3, 3]],
])("the %s attempt counts, and the checks are the latest's", async (counts, expected) => {
  const { all, scores } = await submit(
    [
      [at("10:00"), SIX],
      [at("12:00"), THREE],
      [at("12:01"), FULL],
    ],
    { counts },
  );
  expect(scores).toEqual(expected);
  expect(all[1].output).toContain("This attempt scores 3 of 10.");
  expect(all[1].tests.map(({ score }) => score)).toEqual([1, 2, 0, 0]);
});

test("a fault keeps the best score or leaves none, and starts no cooldown", async () => {
  const { all, scores } = await submit([
    [at("09:00"), FAULT],
    [at("09:01"), THREE],
    [at("11:00"), rejected("a", "needs-review")],
    [at("11:01"), FAULT],
    [at("11:02"), SIX],
    [at("12:01"), FULL],
  ]);
  expect(scores).toEqual([undefined, 3, 3, 3, 6, 6]);
  expect(all[0].tests).toBeUndefined();
  expect(all[0].output).toMatch(/No JDK\.[^]*not a zero/);
});

test("no earlier zero and no late attempt turns a fault into a zero", async () => {
  const { scores } = await submit([
    [at("09:00"), rejected("a", "not-compiled")],
    [at("11:00"), FAULT],
    [at("23:01"), FULL],
  ]);
  expect(scores).toEqual([0, undefined, undefined]);
});

test("an autograder error starts no cooldown, even if it is listed with a score", async () => {
  const previous_submissions = [{ submission_time: at("10:00"), score: 0, autograder_error: true }];
  expect((await answer({ created_at: at("10:01"), previous_submissions }, SIX)).score).toBe(6);
});

test("a rerun gives the same score, though later attempts and the attempt itself are listed", async () => {
  const attempts = [
    [at("09:00"), THREE],
    [at("10:00"), FAULT],
    [at("10:01"), SIX],
    [at("10:30"), FULL],
    [at("12:00"), FULL],
  ];
  const { past, scores } = await submit(attempts);
  const again = attempts.map(([time, result]) =>
    answer({ created_at: time, previous_submissions: listed(past) }, result),
  );
  expect(scores).toEqual([3, 3, 6, 6, 10]);
  expect((await Promise.all(again)).map(({ score }) => score)).toEqual(scores);
});

test("a late attempt is not graded, or pays the penalty", async () => {
  const attempts = [
    [DUE, THREE],
    [at("00:01", 11), FULL],
    [at("23:01", 12), FULL],
  ];
  expect((await submit(attempts)).scores).toEqual([3, 3, 3]);
  expect((await submit(attempts.slice(1))).scores).toEqual([0, 0]);
  const { all, scores } = await submit(attempts, {
    counts: "last",
    latePenalty: { percentPerDay: 10, days: 2 },
  });
  expect(scores).toEqual([3, 9, 9]);
  expect(all[1].output).toContain("a penalty of 1 point: 1 day late, at 10% a day");
});

const own = (day) => ({ assignment: { due_date: at("23:00", day) } });
test.each([
  ["a student's own", { users: [own(12)] }, {}, 10],
  ["a student's own, though earlier", { assignment: own(12).assignment, users: [own(10)] }, {}, 0],
  ["a group's latest", { users: [own(10), own(12), {}] }, {}, 10],
  ["Gradescope's before the manifest's", {}, { deadline: Date.UTC(2022, 0) }, 0],
  ["the manifest's, where Gradescope has none", { assignment: {} }, { deadline: 0 }, 0],
  [
    "an extension in the manifest",
    { users: [{ sid: "7" }] },
    { extensions: new Map([["7", Date.UTC(2022, 0)]]) },
    10,
  ],
  [
    "an extension for the student's name",
    { users: [{ name: "Ada Lovelace" }] },
    { extensions: new Map([["ada lovelace", Date.UTC(2022, 0)]]) },
    10,
  ],
])("the due date is %s", async (_, metadata, policy, score) => {
  expect((await answer({ created_at: at("12:00", 11), ...metadata }, FULL, policy)).score).toBe(score);
});

test.each([
  ["empty", "", 6],
  ["cut short", '{"created_at": "2021', 6],
  ["null", "null", 6],
  ["without its time", { previous_submissions: [{ submission_time: at("10:00"), score: 10 }] }, 10],
  ["with a bad due date", { created_at: at("12:00", 11), assignment: { due_date: "soon" } }, 6],
  [
    "with a bad earlier time",
    { created_at: at("10:00"), previous_submissions: [null, { score: "7.5" }] },
    7.5,
  ],
  ["with attempts that are no list", { created_at: at("10:00"), previous_submissions: 3 }, 6],
])("metadata that is %s is reported, and the work is graded", async (_, metadata, score) => {
  expect(await answer(metadata, SIX)).toMatchObject({
    score,
    output: expect.stringContaining("policy was not applied"),
    tests: { length: 4 },
  });
});

test("earlier checks that were hidden as a whole stay hidden, and become text", async () => {
  const results = { visibility: "after_published", tests: [{ output: "<b>", output_format: "html" }] };
  const previous_submissions = [{ submission_time: at("10:00"), score: 1, results }];
  expect((await answer({ created_at: at("10:01"), previous_submissions }, FULL)).tests).toEqual([
    { output: "<b>", output_format: "text", name_format: "text", visibility: "after_published" },
  ]);
});
