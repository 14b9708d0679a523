import path from "node:path";
import { UserFault } from "../common/faults";
import { expand } from "../intake/expand";
import { EXIT } from "./exit-codes";
import { grade, type GradeFlags } from "./grade";
import { printLines, printProblem } from "./print";
import { SaveWatcher } from "./save-watcher";
import { KeptPool } from "../workers/kept-pool";

/** `grade PATH… --watch`: grades again after each save, until Ctrl-C. */
export async function gradeOnEverySave(
  paths: string[],
  flags: GradeFlags,
  signal: AbortSignal,
): Promise<number> {
  const roots = paths.flatMap(expand);
  const kept = { pool: new KeptPool() };
  let saves: SaveWatcher | undefined;
  try {
    for (let round = 0; ; round++) {
      // A new watcher each round, because one does not follow a folder that was replaced.
      await saves?.end();
      saves = new SaveWatcher(roots, path.resolve(flags.out), signal);
      await saves.ready;
      if (process.stdout.isTTY) console.clear();
      try {
        await grade(paths, flags, signal, kept);
      } catch (error) {
        // A wrong flag will not fix itself, but a missing file may come back.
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
    await Promise.all([saves?.end(), kept.pool.end()]);
  }
}
