import path from "node:path";
import { WrongCall } from "../common/faults";
import { gradebookIn, openGradebook } from "../lms/gradebook/open";
import { expand } from "../intake/expand";
import { realPathOf } from "../intake/paths";
import { checkReportFolder } from "../reports/write";
import { mergeShards, readShard } from "../shards/merge";
import { publish, type ReportFlags } from "./publish";

/** `grade merge DIR… --out DIR`: one report from those of a run's shards. */
export function merge(folders: string[], flags: ReportFlags): number {
  const shards = folders.flatMap(expand).map((folder) => readShard(path.relative(".", folder) || "."));
  const results = mergeShards(shards);
  const [{ results: first }] = shards;
  if (shards.some(({ folder }) => realPathOf(folder) === realPathOf(flags.out)))
    throw new WrongCall(`The merged report would replace the shard in ${flags.out}. Choose another --out.`);

  const assignment = { name: results.assignment, title: results.assignmentTitle ?? results.assignment };
  const { sheet } = first.shard;
  if (flags.column !== undefined && (flags.gradebook ?? sheet) === undefined)
    throw new WrongCall("--column is one of a --gradebook, and there is none.");
  const gradebook =
    flags.gradebook !== undefined
      ? openGradebook(flags.gradebook, { column: flags.column, assignment }, results.source)
      : sheet === undefined
        ? undefined
        : gradebookIn(Buffer.from(sheet, "base64"), "of the shards", {
            column: flags.column ?? first.gradebook?.column,
            assignment,
          });
  checkReportFolder(path.resolve(flags.out), [], [flags.gradebook]);
  return publish(
    results,
    { ...flags, revealHidden: flags.revealHidden ?? first.shard.revealsHidden },
    { gradebook },
  );
}
