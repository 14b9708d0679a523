import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  ALL_CHECKS,
  BOUNDS,
  FILL,
  LEFT_EDGE,
  MAIN,
  MOVE,
  PLACE,
  RENDER,
  SIGNATURES,
  WRAPS,
} from "../../fixtures/swimsim/checks";
import { checkOf, failedIds, gradeClass, type Graded, gradeToReport } from "../testing/command";
import { type Files, ROOT } from "../testing/workspace";

const namesIn = (folder: string): string[] => readdirSync(path.join(ROOT, folder));
const textOf = (file: string): string => readFileSync(path.join(ROOT, file), "utf8");

describe("the sample class", () => {
  const VERDICTS: [id: string, status: string, score: number, loses: string[]][] = [
    ["correct-with-exports", "graded", 50, []],
    ["correct-without-exports", "graded", 50, []],
    ["correct-zipped-folder", "graded", 50, []],
    ["endless-loop-in-positions", "graded", 45, [BOUNDS]],
    ["left-justified", "graded", 40, [PLACE, LEFT_EDGE]],
    ["merge-markers", "not-compiled", 0, ALL_CHECKS],
    ["negative-remainder", "graded", 40, [WRAPS, MAIN]],
    ["old-name-moveAllFish", "graded", 35, [SIGNATURES, MOVE, WRAPS]],
    ["three-fish", "graded", 45, [MAIN]],
    ["throws-at-left-edge", "graded", 45, [LEFT_EDGE]],
    ["unfinished", "graded", 10, [FILL, RENDER, BOUNDS, PLACE, LEFT_EDGE, MOVE, WRAPS, MAIN]],
  ];

  let graded: Graded;
  beforeAll(async () => {
    graded = await gradeToReport(
      namesIn("submissions").map((name) => `./submissions/${name}`),
      { cwd: ROOT },
    );
  });

  test("has a score for every entry, and exits with 0", () => {
    expect(graded.results.submissions.map(({ id }) => id)).toEqual(VERDICTS.map(([id]) => id));
    expect(graded.code).toBe(0);
  });

  test.each(VERDICTS)("%s is %s, with %d points", (id, status, score, loses) => {
    expect(graded.of(id)).toMatchObject({ status, score, maxScore: 50 });
    expect(failedIds(graded.of(id))).toEqual(loses);
  });

  test("merge markers are reported with their file and line", () => {
    expect(graded.of("merge-markers").message).toMatch(/Main\.ts:5: Merge conflict/);
  });

  test("an endless loop is reported with its call", () => {
    expect(checkOf(graded.of("endless-loop-in-positions"), BOUNDS).message).toMatch(
      /^generateRandomPositions\(\d+, \d+, \d+\) timed out/,
    );
  });
});

describe("the assignment's own solutions, handed in", () => {
  const ALTERNATIVES = "reference/swimsim/alternatives";
  const alternatives = namesIn(ALTERNATIVES);

  let graded: Graded;
  beforeAll(async () => {
    const files: Files = {
      "reference/Main.ts": textOf("reference/swimsim/Main.ts"),
      "starter/Main.ts": textOf("fixtures/starters/swimsim/Main.ts"),
    };
    // An alternative builds on the reference, which a submission may not import, so it brings a copy.
    for (const name of alternatives) {
      files[`${name}/Main.ts`] = textOf(`${ALTERNATIVES}/${name}/Main.ts`).replace("../../Main", "./base");
      files[`${name}/base.ts`] = files["reference/Main.ts"];
    }
    graded = await gradeClass(files, ["--assignment", "swimsim"]);
  });

  test.each(["reference", ...alternatives])("%s earns full marks", (id) => {
    expect(graded.of(id)).toMatchObject({ status: "graded", score: 50 });
  });

  test("the starter earns only the signatures", () => {
    expect(graded.of("starter").score).toBe(5);
    expect(failedIds(graded.of("starter"))).toEqual(ALL_CHECKS.filter((id) => id !== SIGNATURES));
  });
});
