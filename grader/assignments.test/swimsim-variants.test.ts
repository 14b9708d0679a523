import { CORRECT } from "../../fixtures/swimsim/correct";
import { classOf } from "../../fixtures/swimsim/solution";
import { STYLES } from "../../fixtures/swimsim/styles";
import { WRONG_ANIMATIONS } from "../../fixtures/swimsim/wrong-animations";
import { WRONG_METHODS } from "../../fixtures/swimsim/wrong-methods";
import { checkOf, failedIds, gradeClass, type Graded } from "../testing/command";

const correct = { ...CORRECT, ...STYLES };
const wrong = { ...WRONG_METHODS, ...WRONG_ANIMATIONS };

describe.each([
  ["the assignment's seed", []],
  ["seed 2", ["--seed", "2"]],
  ["seed 90210", ["--seed", "90210"]],
])("under %s", (_, flags) => {
  let graded: Graded;
  beforeAll(async () => {
    graded = await gradeClass(classOf(correct), ["--assignment", "swimsim", ...flags]);
  });

  test.each(Object.keys(correct))("%s earns full marks", (name) => {
    const submission = graded.of(name);
    expect(submission.checks.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(submission).toMatchObject({ status: "graded", score: 50 });
  });
});

describe("a mistake loses the checks that ask about it, and no others", () => {
  let graded: Graded;
  beforeAll(async () => {
    graded = await gradeClass(classOf(wrong), ["--assignment", "swimsim"]);
  });

  test.each(Object.entries(wrong))("%s", (name, { loses, says }) => {
    const submission = graded.of(name);
    expect(failedIds(submission)).toEqual(loses);
    expect(submission).toMatchObject({ status: "graded", score: 50 - 5 * loses.length });
    expect(checkOf(submission, loses[0]).message).toContain(says);
  });
});
