import { existsSync } from "node:fs";
import { count, cut } from "../common/words";
import { typescript } from "../languages/typescript/language";
import { deathAsFault, type VerifyContext } from "./context";
import { entryFor, equivalentsFile, type Mark } from "./equivalents";
import { type Finding, showSeeds, weakness } from "./finding";
import { type Mutant, type MutantKey, mutantsOf, nameOfKey } from "./mutants";
import { adviceOnLuck, faultOfSpec, pursue, type Pursuit } from "./pursue";

/** A longer function's mutants are split up, so that several cores can share them. */
const MOST_NEIGHBOURS = 25;
const LONGEST_LINE = 300;

export async function listMutants({ sources }: VerifyContext): Promise<Mutant[]> {
  return (await Promise.all(sources.filter(({ path }) => typescript.isSource(path)).map(mutantsOf))).flat();
}

/** Each mutant must fail a check that is worth points, or be marked as equivalent. */
export async function tryMutants(
  context: VerifyContext,
  mutants: readonly Mutant[],
  marks: readonly Mark[],
  onProgress: (done: number) => void,
): Promise<Finding[]> {
  const pursuits = new Map<Mutant, Pursuit>();
  await Promise.all(
    neighbourhoodsOf(mutants).map((neighbours) =>
      pursueInTurn(neighbours, context, (mutant, pursuit) => onProgress(pursuits.set(mutant, pursuit).size)),
    ),
  );

  const isOn = ({ key }: Mark, mutant: Mutant): boolean => nameOfKey(key) === nameOfKey(mutant.key);
  const weaknesses = [
    ...mutants.flatMap(
      (mutant) =>
        weaknessIn(
          mutant,
          pursuits.get(mutant)!,
          marks.find((mark) => isOn(mark, mutant)),
        ) ?? [],
    ),
    ...marks
      .filter((mark) => !mutants.some((mutant) => isOn(mark, mutant)))
      .map((mark) => weakness(mark.say("this mark matches no mutant. Remove it."), ...showChange(mark.key))),
  ];
  const standings = mutants.map((mutant) =>
    standingOf(
      pursuits.get(mutant)!,
      marks.some((mark) => isOn(mark, mutant)),
    ),
  );
  return [...weaknesses, summaryOf(standings, weaknesses.length === 0, context)];
}

function neighbourhoodsOf(mutants: readonly Mutant[]): Mutant[][] {
  const groups: Mutant[][] = [];
  for (const mutant of mutants) {
    const last = groups.at(-1) ?? [];
    const isNear = last[0]?.key.file === mutant.key.file && last[0].key.in === mutant.key.in;
    if (isNear && last.length < MOST_NEIGHBOURS) last.push(mutant);
    else groups.push([mutant]);
  }
  return groups;
}

/** A check that caught a neighbour goes first. They take turns, so that the order is the same with any --jobs. */
async function pursueInTurn(
  neighbours: readonly Mutant[],
  { pool, seeds, checks }: VerifyContext,
  record: (mutant: Mutant, pursuit: Pursuit) => void,
): Promise<void> {
  let order = checks.filter(({ points }) => points > 0).map(({ id }) => id);
  for (const mutant of neighbours) {
    const pursuit = await pursue(seeds, (seed) =>
      pool.run("tryMutant", seed, mutant.changed, order).catch(deathAsFault),
    );
    if (pursuit.outcome.kind === "failed") order = [...new Set([pursuit.outcome.check, ...order])];
    record(mutant, pursuit);
  }
}

function weaknessIn({ key, line }: Mutant, pursuit: Pursuit, mark: Mark | undefined): Finding | undefined {
  const { outcome, caughtUnder } = pursuit;
  const place = `${key.file}:${line}`;
  const change = showChange(key);
  if (outcome.kind === "fault") return faultOfSpec(`${place}: this mutant`, outcome.message, ...change);
  if (mark) {
    if (outcome.kind !== "failed" && caughtUnder.length === 0) return undefined;
    const how =
      outcome.kind === "failed" ? `by the check ${outcome.check}` : `under ${showSeeds(caughtUnder)}`;
    return weakness(
      mark.say(`this mutant of ${place} is marked as equivalent, but is caught ${how}.`),
      ...change,
      "If it is wrong, remove the mark. If it is right, the check is too strict.",
    );
  }
  if (outcome.kind !== "passed") return undefined;
  const advice = caughtUnder.length > 0 ? adviceOnLuck(pursuit) : [entryFor(key)];
  return weakness(`${place}: this mutant survives.`, ...change, ...advice);
}

function showChange({ original, mutated }: MutantKey): string[] {
  return [`- ${cut(original, LONGEST_LINE)}`, `+ ${cut(mutated, LONGEST_LINE)}`];
}

const STANDINGS = [
  "caught",
  "marked as equivalent",
  "unexplained",
  "fatal to a spec",
  "not compilable",
] as const;
type Standing = (typeof STANDINGS)[number];

function standingOf({ outcome }: Pursuit, isMarked: boolean): Standing {
  if (outcome.kind === "passed") return isMarked ? "marked as equivalent" : "unexplained";
  return ({ failed: "caught", fault: "fatal to a spec", unusable: "not compilable" } as const)[outcome.kind];
}

function summaryOf(
  standings: readonly Standing[],
  isSound: boolean,
  { assignment, sources }: VerifyContext,
): Finding {
  if (!sources.some(({ path }) => typescript.isSource(path)))
    return { kind: "remark", headline: "The reference is not mutated: only TypeScript and JavaScript are." };
  const tallies = STANDINGS.flatMap((standing) => {
    const { length } = standings.filter((each) => each === standing);
    return length > 0 ? `, ${length} ${standing}` : [];
  });
  const file = equivalentsFile(assignment);
  const advice = [
    "Add a case that catches each survivor. Where one is as right as the reference, give its entry a reason",
    `and paste it into the list in ${file}`,
    ...(existsSync(file) ? [] : ['Begin that file as { "schemaVersion": 1, "equivalents": [] }']),
  ];
  return {
    kind: isSound ? "sound" : "remark",
    headline: `The reference has ${count(standings.length, "mutant")}${tallies.join("").replace(",", ":")}.`,
    details: standings.includes("unexplained") ? advice : [],
  };
}
