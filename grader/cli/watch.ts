import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { UserFault } from "../common/faults";
import { isArchive } from "../intake/archives/archive";
import { expand } from "../intake/expand";
import { isClutter } from "../intake/inventory";
import { isReportFile } from "../intake/paths";
import { LANGUAGES } from "../languages/registry";
import { EXIT } from "./exit-codes";
import { grade, type GradeFlags } from "./grade";
import { printLines, printProblem } from "./print";

/** An editor may save in several steps, and "Save all" several files. */
const SETTLE_MS = 150;

/** `grade PATH… --watch`: grades again after each save, until Ctrl-C. */
export async function gradeOnEverySave(
  paths: string[],
  flags: GradeFlags,
  signal: AbortSignal,
): Promise<number> {
  const roots = paths.flatMap(expand);
  let saves: Saves | undefined;
  try {
    for (let round = 0; ; round++) {
      // Anew each round, since a watcher does not follow a folder that was replaced.
      await saves?.end();
      saves = new Saves(roots, path.resolve(flags.out), signal);
      await saves.ready;
      if (process.stdout.isTTY) console.clear();
      try {
        await grade(paths, flags, signal);
      } catch (error) {
        // A wrong flag will not mend itself, but a file that has gone may come back.
        if (round === 0 || !(error instanceof UserFault)) throw error;
        printProblem(error.message);
      }
      printLines(process.stdout, ["", "Waiting for you to save. Ctrl-C ends it."]);
      await saves.next();
    }
  } catch (error) {
    if (signal.aborted) return EXIT.ok;
    throw error;
  } finally {
    await saves?.end();
  }
}

/** One that comes during a run is remembered for after it. */
class Saves {
  readonly ready: Promise<void>;
  private readonly watcher;
  private isPending = false;
  private wake?: () => void;

  constructor(
    private readonly roots: string[],
    reportFolder: string,
    private readonly signal: AbortSignal,
  ) {
    const isIgnored = (file: string): boolean =>
      !roots.includes(path.resolve(file)) &&
      (isClutter(path.basename(file)) || isReportFile(path.resolve(file), reportFolder));
    this.watcher = watch(roots, { ignoreInitial: true, followSymlinks: false, ignored: isIgnored })
      .on("all", (_, file) => this.notice(file))
      .on("error", (error) => printProblem(`A save may go unnoticed: ${(error as Error).message}`));
    this.ready = new Promise((resolve) => this.watcher.once("ready", resolve));
    signal.addEventListener("abort", () => this.wake?.());
  }

  async next(): Promise<void> {
    while (!this.roots.every((root) => existsSync(root))) {
      this.isPending = true;
      await sleep(SETTLE_MS, undefined, { signal: this.signal });
    }
    if (!this.isPending && !this.signal.aborted) await new Promise<void>((resolve) => (this.wake = resolve));
    await sleep(SETTLE_MS, undefined, { signal: this.signal });
  }

  end(): Promise<void> {
    return this.watcher.close();
  }

  /** Not a compiler's .class file, nor a log that this very command is written to. */
  private notice(file: string): void {
    if (!isArchive(file) && !LANGUAGES.some((each) => each.isSource(file) || each.isData(file))) return;
    this.isPending = true;
    this.wake?.();
  }
}
