import { readFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { onFile, testWithChromium } from "../testing/browser";
import { grade } from "../testing/command";
import { type Files, folderWith, inFolders } from "../testing/workspace";
import { forEachPair } from "./rank";

/** Functions that differ in their operators, since names and numbers do not count. */
function functions(seed: number, define: (name: string, steps: string[]) => string): string[] {
  const operators = fc.array(fc.constantFrom("+", "-", "*", "/", "%", "&", "|", "^"), {
    minLength: 16,
    maxLength: 16,
  });
  return fc.sample(operators, { seed, numRuns: 4, unbiased: true }).map((all, index) =>
    define(
      `part${index}`,
      [0, 4, 8, 12].map(
        (at) =>
          `total = total ${all
            .slice(at, at + 4)
            .map((each) => `${each} n`)
            .join(" ")}`,
      ),
    ),
  );
}

const LANGUAGES = {
  ts: {
    define: (name, steps) =>
      `export function ${name}(n: number) {\n  let total = 1;\n  ${steps.join(";\n  ")};\n  return total;\n}`,
    file: (parts) => parts.join("\n"),
    reformat: (text) =>
      text.replaceAll(": number", "").replaceAll(";\n", " // mine\n").replaceAll("let ", "var "),
  },
  java: {
    define: (name, steps) =>
      `static int ${name}(int n) {\n  int total = 1;\n  ${steps.join(";\n  ")};\n  return total;\n}`,
    file: (parts) => `class Main {\n${parts.join("\n")}\n}`,
    reformat: (text) => text.replaceAll("static", "/* mine */ public static").replaceAll("\n", " "),
  },
  py: {
    define: (name, steps) => `def ${name}(n):\n  total = 1\n  ${steps.join("\n  ")}\n  return total`,
    file: (parts) => parts.join("\n"),
    reformat: (text) => text.replaceAll(":\n", ' -> int:\n  """Mine."""\n').replaceAll("\n  ", "\n\t"),
  },
};

async function compare(submissions: Record<string, Files>, starter: Files = {}) {
  const cwd = folderWith({
    "lab/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "lab",
      pairs: {},
      starter: "../starter",
    }),
    ...{ "lab/1.in": "", "lab/1.out": "a" },
    ...inFolders({ starter: { "README.md": "", ...starter } }),
  });
  const run = await grade(
    ["similar", path.join(folderWith(inFolders(submissions)), "*"), "--assignment", "lab", "--out", "out"],
    { cwd },
  );
  const read = () => JSON.parse(readFileSync(path.join(cwd, "out/similarity.json"), "utf8"));
  return { ...run, read, page: path.join(cwd, "out/similarity.html") };
}

test.each(Object.entries(LANGUAGES))(
  "in %s a disguised copy stands out, and starter and common code do not count",
  async (extension, { define, file, reformat }) => {
    const [given, common] = [functions(100, define), functions(101, define)];
    const work = (parts: string[]) => ({ [`Main.${extension}`]: file(parts) });
    const honest = Array.from({ length: 8 }, (_, seed) => [
      `s${seed}`,
      work([...(seed < 2 ? given : common), ...functions(seed, define)]),
    ]);
    const disguised = reformat(file(functions(3, define).reverse()))
      .replaceAll("total", "acc")
      .replaceAll("part", "step");
    const { code, stdout, read } = await compare(
      {
        ...Object.fromEntries(honest),
        copier: { [`Main.${extension}`]: disguised },
        idle: work(given),
        empty: { "a.txt": "" },
      },
      work(given),
    );
    const { pairs, notCompared } = read();
    expect([code, pairs.length, pairs[0].ids]).toEqual([0, 36, ["copier", "s3"]]);
    expect(pairs[0].similarity).toBeGreaterThan(0.9);
    expect(pairs[1].similarity).toBeLessThan(0.3);
    expect(notCompared.map(({ id }) => id)).toEqual(["empty", "idle"]);
    expect(stdout).toMatch(/\d+% {2}copier and s3.*Short correct solutions resemble each other/s);
  },
);

testWithChromium("the page shows a pair side by side, with only the copied lines marked", async () => {
  const { define, file } = LANGUAGES.ts;
  const [copied] = functions(1, define);
  const work = (seed: number) => ({
    "Main.ts": file([
      functions(seed, define)[0],
      "// </pre><script>alert(1)</script>",
      copied.replace("part0", "copied"),
    ]),
  });
  const { page: report } = await compare({
    "ada&co": work(2),
    bob: work(3),
    cy: { "Main.ts": file(functions(4, define)) },
  });
  await onFile(report, async (page) => {
    await page.locator("summary", { hasText: "ada&co and bob" }).click();
    const [left, right] = await page.locator(".pair[open] .side").all();
    expect((await left.boundingBox())!.y).toBe((await right.boundingBox())!.y);
    const marked = await right
      .locator("mark")
      .evaluateAll((all) => all.map((each) => Number(each.dataset.number)));
    expect(marked).toEqual(expect.arrayContaining([12, 13, 14, 15]));
    expect(marked).not.toContain(5);
    await page.setViewportSize({ width: 320, height: 600 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test("one submission is refused", async () => {
  const { code, stderr } = await compare({ ada: { "Main.ts": "main();" } });
  expect([code, stderr]).toEqual([2, expect.stringContaining("Comparing takes two submissions")]);
});

test("counting by fingerprint agrees with comparing each pair", () => {
  const hashes = fc.uniqueArray(fc.nat(30), { minLength: 8 });
  fc.assert(
    fc.property(fc.array(hashes), (all) => {
      let pairs = 0;
      forEachPair(
        all.map((each) => ({ language: "java", hashes: new Set(each) })),
        ({ members: [a, b], similarity }) => {
          const shared = all[a].filter((hash) => all[b].includes(hash)).length;
          expect(similarity).toBeCloseTo((2 * shared) / (all[a].length + all[b].length), 2);
          pairs++;
        },
      );
      expect(pairs).toBe(Math.abs((all.length * (all.length - 1)) / 2));
    }),
    { seed: 1 },
  );
});
