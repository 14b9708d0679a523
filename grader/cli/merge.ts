import path from "node:path";
import { UsageError } from "../common/faults";
import { expand } from "../intake/expand";
import { realPathOf } from "../intake/paths";
import { type Gradebook, gradebookIn, openGradebook } from "../lms/gradebook/open";
import { checkReportFolder } from "../reports/write";
import type { Results } from "../results/results";
import { mergeShards, readShard } from "../shards/merge";
import { COLUMN_WITHOUT_GRADEBOOK, publish, type ReportFlags } from "./publish";

/** `grade merge DIR… --out DIR`: combines the reports of a run's shards into one. */
export function merge(folders: string[], flags: ReportFlags): number {
  const shards = folders.flatMap(expand).map((folder) => readShard(path.relative(".", folder) || "."));
  const results = mergeShards(shards);
  if (shards.some(({ folder }) => realPathOf(folder) === realPathOf(flags.out)))
    throw new UsageError(`The merged report would replace the shard in ${flags.out}. Choose another --out.`);

  const [{ results: first }] = shards;
  const gradebook = gradebookFor(results, flags, {
    sheet: first.shard.sheet,
    column: first.gradebook?.column,
  });
  checkReportFolder(path.resolve(flags.out), [], [flags.gradebook]);
  const revealHidden = flags.revealHidden ?? first.shard.revealsHidden;
  return publish(results, { ...flags, revealHidden }, { gradebook });
}

/** The one that --gradebook names, or else the one that is stored in the shards. */
function gradebookFor(
  results: Results,
  { gradebook, column }: ReportFlags,
  stored: { sheet?: string; column?: string },
): Gradebook | undefined {
  const assignment = { name: results.assignment, title: results.assignmentTitle ?? results.assignment };
  if (gradebook !== undefined) return openGradebook(gradebook, { column, assignment }, results.source);
  if (stored.sheet !== undefined) {
    const bytes = Buffer.from(stored.sheet, "base64");
    return gradebookIn(bytes, "of the shards", { column: column ?? stored.column, assignment });
  }
  if (column !== undefined) throw new UsageError(COLUMN_WITHOUT_GRADEBOOK);
  return undefined;
}
