// `grade play` for an assignment with a picture: the page, its server and --frames.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { grade } from "../testing/command";
import { testOnUnix } from "../testing/needs";
import { numbers, SPIN } from "../testing/numbers";
import {
  coloursOn,
  countsOn,
  onPage,
  pauseAndReset,
  testWithChromium,
  untilStep,
  whilePlaying,
} from "../testing/playing";
import { COURSE, courseWith, folderWith, writeFiles } from "../testing/workspace";

const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
const FILES = {
  "specs/numbers/assignment.json": JSON.stringify({ ...manifest, play: "play", limits: { cpuSeconds: 0.5 } }),
  "specs/numbers/play/simulation.ts": `export default {
    stepName: "Round",
    settings: { by: { label: "Add", initial: 2, min: 1, max: 9 } },
    async start({ student }, { by }) {
      let total = 0;
      return { step: async () => (total = await student.sum([total, by])), look: async () => total };
    },
    counts: (total) => [{ label: "Total", value: total, colour: "#ff0000" }],
    asText: (total) => ["|".repeat(total)],
  };`,
  "specs/numbers/play/picture.ts": `export default (context, total, width) => {
    context.fillStyle = "#00ff00";
    context.fillRect(0, 0, width, total);
  };`,
};
const course = { cwd: courseWith(FILES) };
const failingAtSix = (trouble) =>
  folderWith({
    "Numbers.js": numbers({ sum: `function sum([a, b]) { if (a === 6) { ${trouble} } return a + b; }` }),
  });

test("--frames prints text, under the settings of --set", async () => {
  expect(await grade(["play", "numbers", "--frames", "3", "--set", "by=3"], course)).toEqual({
    code: 0,
    stderr: "",
    stdout: "Round 0   Total: 0\n\n\nRound 1   Total: 3\n|||\n\nRound 2   Total: 6\n||||||\n",
  });
});

test("--frames says where a model throws, and exits 1", async () => {
  const { code, stderr } = await grade(["play", "numbers", failingAtSix("null.x;"), "--frames", "9"], course);
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^sum\(\[6, 2\]\) threw at Numbers\.js:2/),
  });
});

test.each([
  [["--set", "by=10"], {}, /by takes a whole number from 1 to 9/],
  [["--set", "size=1"], {}, /no setting "size", only by/],
  [[], { "specs/numbers/play/picture.ts": "export default +;" }, /does not compile.*picture\.ts:1/s],
])("a wrong setting or play folder is refused: %s", async (flags, files, message) => {
  const { code, stderr } = await grade(["play", "numbers", ...flags], {
    cwd: courseWith({ ...FILES, ...files }),
  });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
});

testWithChromium(
  "the page runs the code as it is saved, keeps its settings, and restarts once for a held key",
  () => {
    const folder = failingAtSix("null.x;");
    const save = (sum: string) => writeFiles(folder, { "Numbers.js": numbers({ sum }) });
    return onPage(
      ["numbers", folder],
      async (page) => {
        await page.getByText("TypeError").waitFor();
        save("function sum(");
        await page.getByText("cannot be played").waitFor();
        save("function sum() { return 77; }");
        await page.locator("#counts").getByText("77", { exact: true }).waitFor();

        const starts: unknown[] = [];
        page.on("request", (each) => each.url().endsWith("start") && starts.push(each.postDataJSON()));
        await Promise.all([
          page.waitForRequest(/start$/),
          page.getByLabel("Add").evaluate((input: HTMLInputElement) => {
            for (let step = 0; step < 5; step++) {
              input.stepUp();
              for (const kind of ["input", "change"]) input.dispatchEvent(new Event(kind, { bubbles: true }));
            }
          }),
        ]);
        await page.waitForRequest(/step$/);
        expect(starts).toEqual([{ by: "7" }]);
        await Promise.all([page.waitForRequest(/start$/), page.reload()]);
        expect(starts).toEqual([{ by: "7" }, { by: "7" }]);
      },
      course,
    );
  },
);

test("a port that is taken is refused", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { code, stderr } = await grade(
    ["play", "numbers", "--port", `${(other.address() as AddressInfo).port}`],
    course,
  );
  other.close();
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringContaining("Choose another with --port"),
  });
});

testOnUnix("the server is on loopback, answers only its own page, and ends at Ctrl-C", async () => {
  const statusOf = async (url, headers = {}, body = undefined) => {
    const [response] = await once(
      request(url, { method: body ? "POST" : "GET", headers }).end(body),
      "response",
    );
    return response.resume().statusCode;
  };
  const visit = async (url) => {
    const { origin, hostname, port } = new URL(url);
    expect(hostname).toBe("127.0.0.1");
    expect({
      page: await statusOf(url),
      start: await statusOf(`${url}start`, { origin }, "{}"),
      withoutItsPath: await statusOf(`${origin}/setup`),
      underAnotherName: await statusOf(url, { host: `example.invalid:${port}` }),
      fromAnotherSite: await statusOf(`${url}start`, { origin: "https://example.invalid" }, "{}"),
      aFileOfThePlayFolder: await statusOf(`${url}simulation.ts`),
      notJson: await statusOf(`${url}start`, {}, "{"),
      tooLong: await statusOf(`${url}start`, {}, `${" ".repeat(20_000)}{}`),
    }).toEqual({
      ...{ page: 200, start: 200, aFileOfThePlayFolder: 404, notJson: 400, tooLong: 400 },
      ...{ withoutItsPath: 403, underAnotherName: 403, fromAnotherSite: 403 },
    });
  };
  expect(await whilePlaying(["numbers"], visit, course)).toMatchObject({ code: 0, stderr: "" });
});

testWithChromium("it plays, pauses, steps, resets, and starts again when a setting changes", () =>
  onPage(
    ["numbers"],
    async (page) => {
      await pauseAndReset(page);
      await page.getByRole("button", { name: "Step" }).click();
      await untilStep(page, /^1$/);
      expect(await countsOn(page)).toEqual({ Round: 1, Total: 2 });

      await page.getByLabel("Add").fill("5");
      await page.getByLabel("Add").press("Enter");
      await untilStep(page, /^0$/);
      await page.getByRole("button", { name: "Step" }).click();
      await untilStep(page, /^1$/);
      const { width } = await page.locator("#picture").boundingBox();
      expect(await coloursOn(page, "#picture")).toEqual({ "#00ff00": 5 * Math.round(width) });

      await page.getByLabel("Speed").fill("40");
      expect(await page.locator("#rate").textContent()).toBe("40");
      await page.getByRole("button", { name: "Play" }).click();
      await untilStep(page, /[2-9]\d/);
      expect((await coloursOn(page, "#plot"))["#ff0000"]).toBeGreaterThan(0);
    },
    course,
  ),
);

for (const [name, trouble, message] of [
  ["an exception", 'throw new Error("<img src=x>");', /threw at Numbers\.js:2: Error: <img src=x>/],
  ["a timeout", SPIN, /^sum\(\[6, 2\]\) timed out/],
] as const) {
  testWithChromium(`${name} in the model shows on the page as text, and Reset recovers`, () =>
    onPage(
      ["numbers", failingAtSix(trouble)],
      async (page) => {
        expect(await page.getByRole("alert").textContent()).toMatch(message);
        expect(await page.locator("img").count()).toBe(0);
        expect(await countsOn(page)).toEqual({ Round: 3, Total: 6 });
        expect(await page.getByRole("button", { name: "Step" }).isDisabled()).toBe(true);
        await page.getByRole("button", { name: "Reset" }).click();
        await untilStep(page, /^0$/);
        expect(await page.getByRole("alert").count()).toBe(0);
      },
      course,
    ),
  );
}
