import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import which from "which";
import { testNeeding } from "./needs";

const executablePath = ["chromium-headless-shell", "chromium"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find((found) => found !== null);

export const testWithChromium = testNeeding("chromium, on PATH", executablePath !== undefined);

const viewport = { width: 1200, height: 720 };

let sharedPage: Promise<Page> | undefined;
let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export async function newPage(options?: BrowserContextOptions): Promise<Page> {
  browser ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
  const page = await (await browser).newPage({ viewport, ...options });
  page.setDefaultTimeout(90_000);
  return page;
}

/**
 * Opens a file offline. The test fails on an error, a dialog, a policy violation or a request for anything but a
 * page.
 */
export async function onFile(
  file: string,
  use: (page: Page) => Promise<void>,
  options?: BrowserContextOptions,
): Promise<void> {
  // A new page costs more than most tests, so those with no options share one.
  const page = await (options
    ? newPage({ offline: true, ...options })
    : (sharedPage ??= newPage({ offline: true })));
  page.removeAllListeners();
  await page.setViewportSize(viewport);
  const trouble: unknown[] = [];
  page.on("pageerror", (error) => trouble.push(error));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("dialog", (dialog) => {
    trouble.push(dialog.message());
    void dialog.dismiss();
  });
  page.on("request", (request) => {
    if (!request.isNavigationRequest() || !request.url().startsWith("file:")) trouble.push(request.url());
  });
  await page.goto(pathToFileURL(file).href);
  await use(page);
  expect(trouble).toEqual([]);
}
