import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { isArchive } from "../intake/archives/archive";
import { isClutter } from "../intake/inventory";
import { isReportFile } from "../intake/paths";
import { isData, isSource } from "../prepare/read";
import { printProblem } from "./print";

/** An editor may save one file in several steps, or several files at once. */
const DEBOUNCE_MS = 150;

/** Waits for a save. It remembers one that happens during grading. */
export class SaveWatcher {
  readonly ready: Promise<void>;
  private readonly watcher;
  private isPending = false;
  private wake?: () => void;

  constructor(
    private readonly roots: string[],
    reportFolder: string | undefined,
    private readonly signal: AbortSignal,
  ) {
    const isIgnored = (file: string): boolean =>
      !roots.includes(path.resolve(file)) &&
      (isClutter(path.basename(file)) || isReportFile(path.resolve(file), reportFolder));
    this.watcher = watch(roots, { ignoreInitial: true, followSymlinks: false, ignored: isIgnored })
      .on("all", (_, file) => this.onChange(file))
      .on("error", (error) => printProblem(`A save may go unnoticed: ${(error as Error).message}`));
    this.ready = new Promise((resolve) => this.watcher.once("ready", resolve));
    signal.addEventListener("abort", () => this.wake?.());
  }

  async next(): Promise<void> {
    while (!this.roots.every((root) => existsSync(root))) {
      this.isPending = true;
      await sleep(DEBOUNCE_MS, undefined, { signal: this.signal });
    }
    if (!this.isPending && !this.signal.aborted) await new Promise<void>((resolve) => (this.wake = resolve));
    await sleep(DEBOUNCE_MS, undefined, { signal: this.signal });
  }

  end(): Promise<void> {
    return this.watcher.close();
  }

  /** Ignores other files, such as a compiler's .class files or a log of this command's own output. */
  private onChange(file: string): void {
    if (!isArchive(file) && !isSource(file) && !isData(file)) return;
    this.isPending = true;
    this.wake?.();
  }
}
