import path from "node:path";
import { openGradebook } from "../gradebook/open";
import { expand } from "../intake/expand";
import { GRADEBOOK_FILE } from "../reports/files";
import { mergeShards, readShard } from "../shards/merge";
import { publish, type ReportFlags } from "./publish";

/** `grade merge DIR… --out DIR`: one report from those of a run's shards. */
export function merge(folders: string[], flags: ReportFlags): number {
  const shards = folders.flatMap(expand).map((folder) => readShard(path.relative(".", folder) || "."));
  const results = mergeShards(shards);
  const [{ folder, results: first }] = shards;

  // A shard's copy of the sheet differs from the instructor's only in cells that are filled again here.
  const sheet = flags.gradebook ?? (first.gradebook && path.join(folder, GRADEBOOK_FILE));
  const column = flags.column ?? (flags.gradebook === undefined ? first.gradebook?.column : undefined);
  const assignment = { name: results.assignment, title: results.assignmentTitle ?? results.assignment };
  const gradebook = sheet === undefined ? undefined : openGradebook(sheet, { column, assignment });
  return publish(
    results,
    { ...flags, revealHidden: flags.revealHidden ?? first.shard.revealsHidden },
    { gradebook },
  );
}
