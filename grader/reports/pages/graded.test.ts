// The pages that the real command writes for an unruly class, and for its regrade.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { onFile, testWithChromium } from "../../testing/browser";
import { grade, type Run } from "../../testing/command";
import { numbers } from "../../testing/numbers";
import { courseWith, writeFiles } from "../../testing/workspace";

const SECRET = "Hypatia";
const HOSTILE = '</script><script>alert(1)</script><img src=x onerror=alert(2)>"&lt;';
const HOSTILE_ID =
  process.platform === "win32" ? "#a%41&lt;\u202e" : '"><img src=x onerror=alert(3)>#a%41?&lt;\u202e';
const SHOWN_ID = HOSTILE_ID.replace("\u202e", "\ufffd");
const THROWING = `function sum(values) { const text = '${HOSTILE}'; console.log(text + '\\u202e'); throw new Error(text); }`;
const ONE_TOO_MANY = "function sum(values) { return values.reduce((a, b) => a + b, 1); }";
const BLABBING = `function greet(name) { if (!/Ada|Grace/.test(name)) throw new Error(name); console.log("Hello, " + name + "!"); }`;

const cwd = courseWith({
  "specs/numbers/hidden.spec.ts": `
    import { checksFor } from "plumbline";
    checksFor()("greet-anyone", "greet greets a stranger", {
      points: 3, hidden: true, calls: "greet", compares: "printed", edgeCases: [["${SECRET}"]],
    });`,
  [`class/${HOSTILE_ID}/Numbers.js`]: numbers({ sum: THROWING }),
  "class/blabs.js": numbers({ greet: BLABBING }),
  "class/broken.ts": `const fine = 1;\nfunction sum( // ${HOSTILE}`,
  "class/damaged.zip": "PK",
  "class/one-too-many.js": numbers({ sum: ONE_TOO_MANY }),
  "class/one-too-many-too.js": numbers({ sum: ONE_TOO_MANY }),
});
const inReport = (name: string): string => path.join(cwd, "grade-report", name);
const textOf = (name: string): string => readFileSync(inReport(name), "utf8");

describe("a first run", () => {
  let run: Run;
  beforeAll(async () => {
    run = await grade(["class/*", "--seed", "987654321"], { cwd });
  });

  test("ends by pointing at the class's page", () => {
    expect(run.stdout.endsWith(`Open ${path.join("grade-report", "index.html")}\n`)).toBe(true);
    expect(run.stdout).not.toContain("last run");
  });

  test("no student's page holds a classmate, a hidden case, the seed, a path or a link", () => {
    const names = readdirSync(inReport("students"));
    expect(names).toHaveLength(6);
    for (const name of names) {
      const classmates = ["blabs", "broken", "damaged", "one-too-many", "alert(3)"].filter(
        (id) => !name.includes(id.replace("(3)", "")),
      );
      const forbidden = [...classmates, SECRET, "987654321", path.basename(cwd), "<script"];
      expect(textOf(`students/${name}`)).not.toMatch(/href=(?!"#file)/);
      expect(forbidden.filter((text) => textOf(`students/${name}`).includes(text))).toEqual([]);
    }
    expect(textOf("students/blabs.html")).toMatch(/greet greets a stranger[^]*This check is hidden/);
  });

  testWithChromium("a student's name, output and source stay text", () =>
    onFile(inReport("index.html"), async (page) => {
      expect(await page.locator("img").count()).toBe(0);
      await page.locator("tbody").getByRole("link", { name: SHOWN_ID }).click();
      expect(await page.locator("h1").textContent()).toBe(SHOWN_ID);
      expect(await page.title()).toBe(`Numbers: ${SHOWN_ID}`);
      expect(await page.locator(".message").textContent()).toContain(HOSTILE);
      expect(await page.locator(".printed pre").textContent()).toBe(`${HOSTILE}\ufffd`);
      expect(await page.locator('.source mark[data-number="2"]').allTextContents()).toEqual([
        `${THROWING}\n`,
        `${THROWING}\n`,
      ]);
      expect(await page.locator(".call pre").textContent()).toContain("sum([])");
      expect(await page.locator("img, script").count()).toBe(0);
    }),
  );

  testWithChromium("the class's page says who needs review, who fails alike, and how it was graded", () =>
    onFile(inReport("index.html"), async (page) => {
      expect(await page.locator("#review").innerText()).toMatch(
        /damaged\s+needs-review\s+damaged.zip is damaged/,
      );
      expect(await page.locator("#groups .who").allInnerTexts()).toEqual(["one-too-many, one-too-many-too"]);
      const [, mean] = /mean ([\d.]+) of 13/.exec(run.stdout)!;
      expect(await page.locator("#headlines").innerText()).toMatch(new RegExp(`Mean\\s+${mean}\\s+of 13`));
      expect(await page.locator("footer").innerText()).toMatch(
        /Plumbline \d.* seed 987654321 · isolation level \w+/,
      );
      await page.locator("#not-run").getByRole("link", { name: "broken" }).click();
      expect(await page.locator(".listing mark").textContent()).toContain(HOSTILE);
    }),
  );
});

describe("a regrade of one student, with --reveal-hidden", () => {
  let run: Run;
  beforeAll(async () => {
    writeFiles(cwd, { "class/blabs.js": numbers({ greet: BLABBING, sum: ONE_TOO_MANY }) });
    run = await grade(["class/blabs.js", "--seed", "987654321", "--reveal-hidden"], { cwd });
  });

  test("says what changed, and points at that student's page", () => {
    expect(run.stdout).toContain(
      "1 score changed since the last run.\n  blabs: 10/13 → 8/13. Now fails sum. The files changed.\n  No longer",
    );
    expect(run.stdout.endsWith(`Open ${path.join("grade-report", "students", "blabs.html")}\n`)).toBe(true);
    expect(textOf("index.html")).toContain("10/13 → <strong>8/13");
    expect(textOf("results.json")).not.toMatch(/last run|damaged/);
  });

  test("leaves only that page, which now shows the hidden case", () => {
    expect(readdirSync(inReport("students"))).toEqual(["blabs.html"]);
    expect(textOf("students/blabs.html")).toContain(SECRET);
  });
});
