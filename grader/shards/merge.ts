import path from "node:path";
import { UsageError } from "../common/faults";
import { byCodeUnit, listOf } from "../common/words";
import { readResults } from "../reports/earlier";
import { RESULTS_FILE } from "../reports/files";
import type { IsolationLevel, Results, Shard } from "../results/results";

export interface ShardReport {
  folder: string;
  results: Results & { shard: Shard };
}

const WEAKEST_FIRST: IsolationLevel[] = ["runtime", "user", "os"];

export function readShard(folder: string): ShardReport {
  const file = path.join(folder, RESULTS_FILE);
  const results = readResults(folder);
  if (results === "missing") throw new UsageError(`${folder} is not a report: it has no ${RESULTS_FILE}.`);
  if (results === "damaged") throw new UsageError(`${file} is damaged.`);
  if (results === "newer") throw new UsageError(`${file} is from a newer Plumbline.`);
  if (!results.shard) throw new UsageError(`${folder} is the report of a whole run, not of a --shard.`);
  return { folder, results: { ...results, shard: results.shard } };
}

/** The results that a single run would have given. Throws unless the shards are exactly the parts of one run. */
export function mergeShards(shards: readonly ShardReport[]): Results {
  const [first] = shards.toSorted((a, b) => a.results.shard.index - b.results.shard.index);
  const expected = sharedBy(first);
  for (const other of shards) {
    const own = sharedBy(other);
    const differing = Object.keys(expected).filter((name) => expected[name] !== own[name]);
    if (differing.length > 0)
      throw new UsageError(
        `The shards ${first.folder} and ${other.folder} do not match: they differ in their ${listOf(differing)}.`,
      );
  }

  const { count, classSize } = first.results.shard;
  const foldersOf = (index: number): string[] =>
    shards.filter(({ results }) => results.shard.index === index).map(({ folder }) => folder);
  const indexes = Array.from({ length: count }, (_, at) => at + 1);
  const repeated = indexes.find((index) => foldersOf(index).length > 1);
  if (repeated)
    throw new UsageError(`Shard ${repeated}/${count} is repeated, in ${listOf(foldersOf(repeated))}.`);
  const missing = indexes
    .filter((index) => foldersOf(index).length === 0)
    .map((index) => `${index}/${count}`);
  if (missing.length > 0)
    throw new UsageError(
      missing.length === 1 ? `Shard ${missing[0]} is missing.` : `Shards ${listOf(missing)} are missing.`,
    );

  const submissions = shards
    .flatMap(({ results }) => results.submissions)
    .sort((a, b) => byCodeUnit(a.id, b.id));
  if (submissions.length !== classSize || new Set(submissions.map(({ id }) => id)).size !== classSize)
    throw new UsageError(
      `The shards do not hold each of the class's ${classSize} students once. Has one been edited?`,
    );
  const isolation = WEAKEST_FIRST.find((level) => shards.some(({ results }) => results.isolation === level))!;
  return { ...first.results, isolation, shard: undefined, gradebook: undefined, submissions };
}

function sharedBy({ results }: ShardReport): Record<string, unknown> {
  const { assignment, assignmentHash, graderVersion, seed, shard } = results;
  return {
    assignment: `${assignment} ${assignmentHash}`,
    "version of Plumbline": graderVersion,
    seed,
    "number of shards": shard.count,
    "use of --reveal-hidden": shard.revealsHidden,
    gradebook: shard.sheet,
    ...shard.inputs,
  };
}
