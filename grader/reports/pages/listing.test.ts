import { readFileSync } from "node:fs";
import path from "node:path";
import { onFile, testWithChromium } from "../../testing/browser";
import { gradeClass } from "../../testing/command";
import { numbers } from "../../testing/numbers";

testWithChromium(
  "a page has all of the student's source, and a failure links to the helper that it uses",
  async () => {
    const { out } = await gradeClass({
      "ada/Numbers.js": numbers({
        sum: "function sum(values) { return values.reduce(add, 0); }",
        after: 'const { add } = require("./help");',
      }),
      "ada/help.js": `/* <b>one\n two\u202e */\n${"\n".repeat(200)}exports.add = (a, b) => a - b;`,
      "ada/old.js": "// An earlier try",
      "ada/Utility.ts": "// A copy",
      "twins/a/Numbers.js": numbers({ after: "// Somebody" }),
      "twins/b/Numbers.js": numbers({ after: "// Somebody else" }),
    });
    await onFile(path.join(out, "students/ada.html"), async (page) => {
      await page.setViewportSize({ width: 360, height: 640 });
      expect(await page.locator(".listing summary").allTextContents()).toEqual([
        "Numbers.js",
        "help.js",
        "old.js not graded",
      ]);
      expect(await page.locator(".listing .hljs-comment").allTextContents()).toEqual([
        "/* <b>one",
        " two\ufffd */",
        "// An earlier try",
      ]);
      await page.locator(".places").getByRole("link", { name: "add" }).click();
      const line = page.locator(":target");
      expect([await line.textContent(), await line.getAttribute("data-number")]).toEqual([
        "exports.add = (a, b) => a - b;\n",
        "203",
      ]);
      expect((await line.boundingBox())!.y).toBeLessThan(640);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
    expect(readFileSync(path.join(out, "students/twins.html"), "utf8")).not.toContain("Somebody");
  },
);
