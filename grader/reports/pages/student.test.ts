import { readFileSync } from "node:fs";
import path from "node:path";
import type { SubmissionResult } from "../../results/results";
import { onFile, testWithChromium } from "../../testing/browser";
import { failing, rejected, reportOf, resultsOf } from "../../testing/results";

const pageOf = (submission: SubmissionResult): string =>
  path.join(reportOf(resultsOf([submission])), "students", `${submission.id}.html`);
const textOf = (submission: SubmissionResult): string => readFileSync(pageOf(submission), "utf8");

test.each(["needs-review", "grader-error"] as const)(
  "the reason for %s is kept for the instructor",
  (status) => {
    const text = textOf({ ...rejected("ada", status, "/home/teacher/bob"), notes: ["/home/teacher"] });
    expect(text).toContain("This is not a zero.");
    expect(text).not.toContain("teacher");
  },
);

test("one cause is shown once, under each check that it fails", () => {
  const same = { message: "It threw while loading." };
  expect(
    textOf(failing("ada", { sum: same, mean: {}, greet: same })).match(/\w+ is right|It threw|is wrong/g),
  ).toEqual(["sum is right", "greet is right", "It threw", "mean is right", "is wrong", "reverse is right"]);
});

test("notes and adjustments are shown", () => {
  const adjustments = [{ points: -2.5, reason: "A day late" }];
  const text = textOf({ ...failing("ada"), score: 7.5, adjustments, notes: ["main.ts was taken as Main."] });
  expect(text).toMatch(/7\.5<\/strong> of 10 \(75%\)[^]*A day late.*-2\.5[^]*main\.ts was taken/);
});

testWithChromium("figures are side by side, with the differing cell outlined wherever it is", () => {
  const figures = [
    { label: "after an emoji", lines: ["", "🙂<b"], mark: { line: 1, column: 1 } },
    { label: "a space", lines: ["ab "], mark: { line: 0, column: 2 } },
    { label: "past the end", lines: ["ab"], mark: { line: 0, column: 2 } },
    { label: "below", lines: ["ab"], mark: { line: 1, column: 0 } },
  ];
  const hint = "It should end at the column.";
  return onFile(pageOf(failing("ada", { sum: { hint, evidence: { figures } } })), async (page) => {
    const drawn = await page.locator(".grid").evaluateAll((all) =>
      all.map((figure) => {
        const mark = figure.querySelector("mark")!;
        const { outlineStyle } = getComputedStyle(mark);
        mark.textContent = `[${mark.textContent}]`;
        return { text: figure.querySelector("pre")!.textContent, top: figure.offsetTop, outlineStyle };
      }),
    );
    const texts = ["\n🙂[<]b\n", "ab[·]\n", "ab[ ]\n", "ab\n[ ]\n"];
    expect(drawn).toEqual(texts.map((text) => ({ text, top: drawn[0].top, outlineStyle: "solid" })));
    expect(await page.locator(".hint").innerText()).toBe(`Hint ${hint}`);
  });
});
