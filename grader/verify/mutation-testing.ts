import { existsSync } from "node:fs";
import { count, cut } from "../common/words";
import type { VerifyContext } from "./context";
import { entryFor, type Equivalent, equivalentsPath } from "./equivalents";
import { type Finding, showSeeds, weakness } from "./finding";
import { adviceIfKilledByChance, type MutantResult, specFault, testMutant } from "./mutant-result";
import { idOfMutant, type Mutant, type MutantKey } from "./mutants";

interface TestedMutant extends Mutant {
  result: MutantResult;
  /** Its entry in equivalent-mutants.json. */
  equivalent?: Equivalent;
}

/** A long function's mutants are split into several batches, which can run in parallel. */
const MAX_BATCH_SIZE = 25;
const MAX_LINE_LENGTH = 300;

/** In the order of the summary. */
const STATUS_LABELS = {
  killed: "caught",
  equivalent: "marked as equivalent",
  survived: "unexplained",
  fault: "fatal to a spec",
  unusable: "not compilable",
};

/** Every mutant must be killed by a check that is worth points, or be listed as equivalent. */
export async function verifyMutants(
  context: VerifyContext,
  mutants: readonly Mutant[],
  equivalents: readonly Equivalent[],
  onProgress: (done: number) => void,
): Promise<Finding[]> {
  let done = 0;
  const batches = batchesOf(mutants).map((batch) => testBatch(batch, context, () => onProgress(++done)));
  const results = (await Promise.all(batches)).flat();
  const tested = mutants.map((mutant, index): TestedMutant => ({
    ...mutant,
    result: results[index],
    equivalent: equivalents.find(({ key }) => idOfMutant(key) === idOfMutant(mutant.key)),
  }));

  const ids = new Set(mutants.map(({ key }) => idOfMutant(key)));
  const unmatched = equivalents.filter(({ key }) => !ids.has(idOfMutant(key)));
  const weaknesses = [
    ...tested.flatMap((mutant) => weaknessIn(mutant) ?? []),
    ...unmatched.map((entry) =>
      weakness(entry.withLocation("this entry matches no mutant. Remove it."), ...diffOf(entry.key)),
    ),
  ];
  return [...weaknesses, summaryOf(tested, weaknesses.length > 0, context)];
}

/** A batch has consecutive mutants of one function. */
function batchesOf(mutants: readonly Mutant[]): Mutant[][] {
  const batches: Mutant[][] = [];
  for (const mutant of mutants) {
    const last = batches.at(-1) ?? [];
    const isSameFunction = last[0]?.key.file === mutant.key.file && last[0].key.in === mutant.key.in;
    if (isSameFunction && last.length < MAX_BATCH_SIZE) last.push(mutant);
    else batches.push([mutant]);
  }
  return batches;
}

/**
 * The check that killed one mutant is likely to kill the next, so it runs first. A batch's mutants run one at a time,
 * so that the order of the checks does not depend on --jobs.
 */
async function testBatch(
  batch: readonly Mutant[],
  { pool, seeds, checks }: VerifyContext,
  onTested: () => void,
): Promise<MutantResult[]> {
  let checkIds = checks.filter(({ points }) => points > 0).map(({ id }) => id);
  const results: MutantResult[] = [];
  for (const { changed } of batch) {
    const result = await testMutant(seeds, (seed) => pool.run("tryMutant", seed, changed, checkIds));
    if (result.kind === "killed") checkIds = [...new Set([result.check, ...checkIds])];
    results.push(result);
    onTested();
  }
  return results;
}

function weaknessIn({ key, line, result, equivalent }: TestedMutant): Finding | undefined {
  const place = `${key.file}:${line}`;
  const diff = diffOf(key);
  const notEquivalent = (entry: Equivalent, how: string): Finding =>
    weakness(
      entry.withLocation(`this mutant of ${place} is marked as equivalent, but is caught ${how}.`),
      ...diff,
      "If the mutant is wrong, remove its entry. If it is correct, the check is too strict.",
    );

  switch (result.kind) {
    case "killed":
      return equivalent && notEquivalent(equivalent, `by the check ${result.check}`);
    case "survived": {
      const { killedUnder } = result;
      const isEverKilled = killedUnder.length > 0;
      if (equivalent)
        return isEverKilled ? notEquivalent(equivalent, `under ${showSeeds(killedUnder)}`) : undefined;
      const advice = isEverKilled ? adviceIfKilledByChance(killedUnder) : [entryFor(key)];
      return weakness(`${place}: this mutant survives.`, ...diff, ...advice);
    }
    case "fault":
      return specFault(`${place}: this mutant`, result.message, diff);
    case "unusable":
      return undefined;
  }
}

function diffOf({ original, mutated }: MutantKey): string[] {
  return [`- ${cut(original, MAX_LINE_LENGTH)}`, `+ ${cut(mutated, MAX_LINE_LENGTH)}`];
}

function summaryOf(
  mutants: readonly TestedMutant[],
  hasWeakness: boolean,
  { assignment }: VerifyContext,
): Finding {
  const statuses = mutants.map(({ result, equivalent }) =>
    result.kind === "survived" && equivalent ? "equivalent" : result.kind,
  );
  const counts = Object.entries(STATUS_LABELS).flatMap(([status, label]) => {
    const { length } = statuses.filter((each) => each === status);
    return length > 0 ? `${length} ${label}` : [];
  });
  const breakdown = counts.length > 0 ? `: ${counts.join(", ")}` : "";

  const file = equivalentsPath(assignment);
  const advice = [
    "Add a case that catches each survivor. If one is as correct as the reference, give its entry a reason",
    `and paste it into the list in ${file}`,
    ...(existsSync(file) ? [] : ['Create that file with { "schemaVersion": 1, "equivalents": [] }']),
  ];
  return {
    kind: hasWeakness ? "note" : "ok",
    headline: `The reference has ${count(mutants.length, "mutant")}${breakdown}.`,
    details: statuses.includes("survived") ? advice : [],
  };
}
