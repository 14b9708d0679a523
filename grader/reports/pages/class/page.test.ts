import path from "node:path";
import type { Page } from "playwright-core";
import { onFile, testWithChromium } from "../../../testing/browser";
import { failing, rejected, reportOf, resultsOf } from "../../../testing/results";
import { readFileSync } from "node:fs";

const OFF_BY_ONE = { misconception: "off-by-one", hint: "Your loop stops one short." };
const WIDE = {
  message: "x".repeat(300),
  evidence: { figures: [{ label: "actual", lines: ["#".repeat(300)] }] },
};

const report = reportOf(
  resultsOf([
    failing("Zoë", { sum: OFF_BY_ONE, mean: OFF_BY_ONE }),
    failing("s10", { sum: OFF_BY_ONE, greet: { symptom: "alone" } }),
    failing("s9"),
    failing("twin-a", { mean: { symptom: "x", ...WIDE }, reverse: { symptom: "y" } }),
    failing("twin-b", { mean: { symptom: "x" }, reverse: { symptom: "y" } }),
    rejected("unbuilt", "not-compiled"),
    rejected("unread", "needs-review"),
  ]),
);
const INDEX = path.join(report, "index.html");

const rowsOn = (page: Page): Promise<string[]> => page.locator("tbody tr:not([hidden]) th").allTextContents();
const wordsOf = async (page: Page, selector: string): Promise<string[]> =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

testWithChromium("the numbers add up, and each student counts once", () =>
  onFile(INDEX, async (page) => {
    expect(await wordsOf(page, "dd")).toEqual(["7 (1 with no score)", "1", "5 of 10", "5.33 of 10"]);
    expect(await wordsOf(page, ".plot svg")).toEqual(["1", "", "", "", "", "3", "", "1", "", "", "1"]);
    expect(await wordsOf(page, ".rates li")).toEqual([
      "mean is right mean 40% 4 fail",
      "sum is right sum 60% 3 fail",
      "reverse is right reverse 60% 3 fail",
      "greet is right greet 80% 2 fail",
    ]);
    expect(await wordsOf(page, "#misconceptions li")).toEqual([
      "2 students off-by-one in sum, mean Your loop stops one short. Zoë, s10",
    ]);
    expect(await wordsOf(page, "#groups :is(.lead, .who)")).toEqual([
      "Group 1 in mean, reverse",
      "twin-a, twin-b",
    ]);
  }),
);

testWithChromium("the table sorts and filters by keyboard alone", () =>
  onFile(INDEX, async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const sorting = () =>
      page.locator("[aria-sort]").evaluateAll((all) => all.map((th) => th.textContent + th.ariaSort));
    expect(await rowsOn(page)).toEqual(["s9", "s10", "twin-a", "twin-b", "unbuilt", "unread", "Zoë"]);

    await press("Tab", "Enter", "Tab", "z", "o", "e");
    expect(await rowsOn(page)).toEqual(["Zoë"]);
    expect(await page.getByRole("status").textContent()).toBe("1 of 7 submissions");
    await press("Escape", "Tab", "ArrowDown", "Tab", "Tab", "ArrowDown");
    expect(await rowsOn(page)).toEqual(["s10", "Zoë"]);
    await press("Tab", "Tab", "Tab", "Enter");
    expect(await page.getByRole("status").textContent()).toBe("7 submissions");

    await press("Tab", "Tab", "Enter");
    expect(await rowsOn(page)).toEqual(["unread", "unbuilt", "s10", "twin-a", "twin-b", "Zoë", "s9"]);
    expect(await sorting()).toEqual(["Scoreascending"]);
    await press("Space");
    expect(await rowsOn(page)).toEqual(["s9", "Zoë", "s10", "twin-a", "twin-b", "unbuilt", "unread"]);
    expect(await sorting()).toEqual(["Scoredescending"]);
    expect(await page.evaluate(() => getComputedStyle(document.activeElement!).outlineStyle)).toBe("solid");
  }),
);

testWithChromium("a bar, a check, a misconception or a group narrows the table to its students", () =>
  onFile(INDEX, async (page) => {
    for (const [name, ids] of Object.entries({
      "Full marks": ["s9"],
      greet: ["s10", "unbuilt"],
      "off-by-one": ["s10", "Zoë"],
      "Group 1": ["twin-a", "twin-b"],
    })) {
      await page.getByRole("link", { name }).click();
      expect(await rowsOn(page)).toEqual(ids);
    }
  }),
);

testWithChromium("Back from a student's page keeps the search, the filter and the order", () =>
  onFile(INDEX, async (page) => {
    await page.getByRole("link", { name: "mean" }).click();
    await page.getByLabel("Search").fill("twin");
    await page.getByRole("button", { name: "Submission" }).click();
    await page.locator("tbody").getByRole("link", { name: "twin-a" }).click();
    await page.waitForURL(/twin-a/);
    await page.goBack();
    expect(await rowsOn(page)).toEqual(["twin-b", "twin-a"]);
    await page.getByLabel("Search").fill("");
    expect(await rowsOn(page)).toEqual(["Zoë", "unbuilt", "twin-b", "twin-a"]);
  }),
);

testWithChromium("search takes names and ids alone, and the table marks what deserves a look", () => {
  const files = (text: string) => [{ path: "Main.ts", text }];
  const people = reportOf(
    resultsOf([
      { ...failing("101"), name: "Ed Løvås", files: files("a\r\nb"), upload: "1" },
      { ...failing("102"), name: "Zoë O’Brien", files: files("a\nb\n"), upload: "2" },
      { ...failing("103"), files: files("c"), upload: "3", flags: [{ kind: "refused", text: "Files." }] },
      { ...failing("104"), files: files("c"), upload: "3" },
    ]),
  );
  return onFile(path.join(people, "index.html"), async (page) => {
    expect(await wordsOf(page, "tbody .look")).toEqual([
      "refused by the sandbox",
      "identical, set 1",
      "identical, set 1",
    ]);
    for (const [text, id] of Object.entries({
      Ed: "101",
      "lovas, ed": "101",
      "obrien zoe": "102",
      "03": "103",
    })) {
      await page.getByLabel("Search").fill(text);
      expect(await rowsOn(page)).toEqual([expect.stringContaining(id)]);
    }
    expect(readFileSync(path.join(people, "students/101.html"), "utf8")).not.toContain("identical");
  });
});

/** The lowest WCAG contrast of any text against what is behind it, and how light the page is. */
function measureColours(): { contrast: number; lightness: number } {
  const luminance = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor.startsWith("rgba") ? behind(element.parentElement) : luminance(backgroundColor);
  };
  const contrasts = [...document.querySelectorAll("body *")].map((element) => {
    const pair = [luminance(getComputedStyle(element).color), behind(element)];
    return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
  });
  return { contrast: Math.min(...contrasts), lightness: behind(document.body) };
}

testWithChromium("both kinds of page are legible in light and dark, and fit a narrow window", async () => {
  for (const file of [INDEX, path.join(report, "students/twin-a.html")]) {
    await onFile(file, async (page) => {
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const { contrast, lightness } = await page.evaluate(measureColours);
        expect(contrast).toBeGreaterThan(4.5);
        expect(lightness < 0.1).toBe(colorScheme === "dark");
      }
      await page.setViewportSize({ width: 320, height: 600 });
      await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  }
});

testWithChromium("with no script the table is whole, and offers no dead control", () =>
  onFile(
    INDEX,
    async (page) => {
      expect(await page.getByRole("row").count()).toBe(8);
      expect(await page.locator(":is(input, select, button):visible").count()).toBe(0);
    },
    { javaScriptEnabled: false },
  ),
);

testWithChromium("a class has only the sections that it needs", async () => {
  for (const [submissions, headings] of [
    [
      [failing("a"), failing("b")],
      ["Scores", "Pass rate of each check", "Submissions"],
    ],
    [
      [rejected("a", "grader-error"), rejected("b", "grader-error")],
      ["2 submissions need review", "Submissions"],
    ],
  ]) {
    await onFile(path.join(reportOf(resultsOf(submissions)), "index.html"), async (page) => {
      expect(await wordsOf(page, "h2")).toEqual(headings);
      expect(await page.locator("main").innerHTML()).not.toMatch(/NaN|undefined/);
    });
  }
});

testWithChromium("a class of 2,000 sorts and filters, and every change of score is listed", () => {
  const ids = Array.from({ length: 2000 }, (_, index) => `s${index}`);
  const out = reportOf(resultsOf(ids.map((id) => failing(id))));
  const now = ids.map((id, at) =>
    failing(id, at % 2 ? { sum: OFF_BY_ONE } : { greet: { symptom: `${at % 100}` } }),
  );
  return onFile(path.join(reportOf(resultsOf(now), out), "index.html"), async (page) => {
    expect(await page.locator("#changes li").count()).toBe(2000);
    expect(await page.locator("#groups li").count()).toBe(50);
    await page.locator("th button").first().click();
    await page.locator("[data-filter=misconception0]").click();
    expect(await rowsOn(page)).toEqual(ids.filter((_, at) => at % 2).reverse());
    await page.locator("input").fill("s199");
    expect(await page.locator("[role=status]").textContent()).toBe("6 of 2000 submissions");
  });
});
