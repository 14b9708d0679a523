import type { Page } from "playwright-core";
import { newPage } from "./browser";
import { GRADE, type Run, type RunOptions, start } from "./command";

export { testWithChromium } from "./browser";

/** Runs `grade play` while `use` lasts, and then ends it as Ctrl-C does. */
export async function whilePlaying(
  args: string[],
  use: (url: string) => Promise<void>,
  options?: RunOptions & { command?: string },
): Promise<Run> {
  const { process: child, ended } = start(
    process.execPath,
    [options?.command ?? GRADE, "play", ...args],
    options,
  );
  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout!.on("data", (text: string) => resolve(/http:\S+/.exec(text)![0]));
      void ended.then(({ stderr }) => reject(new Error(`grade play ended: ${stderr}`)));
    });
    await use(url);
  } finally {
    child.kill("SIGINT");
  }
  return ended;
}

/** The same, with the page open in a browser. An error in the page's own script fails the test. */
export async function onPage(
  args: string[],
  use: (page: Page) => Promise<void>,
  options?: RunOptions,
): Promise<void> {
  const page = await newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const visit = async (url: string): Promise<void> => {
    await page.goto(url);
    await use(page);
    await page.close();
  };
  await whilePlaying(args, visit, options);
  expect(errors).toEqual([]);
}

/** The step and the counts that the page lists, by their labels. */
export async function countsOn(page: Page): Promise<Record<string, number>> {
  const rows = await page
    .locator("#counts > div")
    .evaluateAll((all) => all.map((row) => [...row.children].map((part) => part.textContent)));
  return Object.fromEntries(rows.map(([label, value]) => [label, Number(value)]));
}

export async function untilStep(page: Page, pattern: RegExp): Promise<void> {
  await page.locator("#counts > div:first-child dd").filter({ hasText: pattern }).waitFor();
}

/** Pauses, and starts again at step 0. */
export async function pauseAndReset(page: Page): Promise<void> {
  await untilStep(page, /[1-9]/);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Reset" }).click();
  await untilStep(page, /^0$/);
}

/** How many of a canvas's pixels have each colour, as "#rrggbb". */
export function coloursOn(page: Page, canvas: string): Promise<Record<string, number | undefined>> {
  return page.locator(canvas).evaluate((element: HTMLCanvasElement) => {
    const { data } = element.getContext("2d")!.getImageData(0, 0, element.width, element.height);
    const counts: Record<string, number> = {};
    for (let at = 0; at < data.length; at += 4) {
      const colour = `#${((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, "0")}`;
      if (data[at + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
  });
}
