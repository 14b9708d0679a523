import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { loadAssignment } from "../assignment/load";
import { BrokenAssignment } from "../common/faults";
import { deriveSeed } from "../common/hash";
import type { CheckInfo } from "../results/results";
import { checkAssignment } from "../workers/grade-class";
import type { WorkerSettings } from "../workers/pool";
import { withScratchFolder } from "../workers/scratch";
import { type AssembledKit, assembleKit, type KitOptions } from "./assemble";
import { writeFiles } from "./files";
import { recordAnswers, type Recording } from "./recording";

export interface MadeKit extends AssembledKit, Pick<Recording, "withFixedCases"> {
  visible: CheckInfo[];
}

/** Records the answers, assembles the files, and tests the result by running the reference against it. */
export async function makeKit(
  assignment: Assignment,
  options: Omit<KitOptions, "seed">,
  settings: WorkerSettings,
): Promise<MadeKit> {
  const seed = seedOfKit(assignment);
  const recording = await recordAnswers(assignment, seed, settings).catch(
    withContext(`Under the kit's seed, ${seed}:`),
  );
  const draft = async (forceJest: boolean): Promise<[AssembledKit, CheckInfo[]]> => {
    const kit = await assembleKit(assignment, recording, { ...options, seed }, { forceJest });
    return [kit, await runReference(kit, assignment, seed, settings)];
  };
  // Whether the specs can do without Jest shows only when they run.
  const [assembled, visible] = await draft(false).catch((error: unknown) => {
    if (error instanceof BrokenAssignment) return draft(true);
    throw error;
  });
  const summarise = (checks: CheckInfo[]): string =>
    JSON.stringify(checks.map(({ id, points }) => [id, points]));
  if (summarise(visible) !== summarise(recording.checks.filter(({ hidden }) => !hidden)))
    throw new BrokenAssignment(
      "The visible checks change when the hidden ones are removed. Make sure that no check depends on another.",
    );
  return { ...assembled, visible, withFixedCases: recording.withFixedCases };
}

function runReference(
  { files }: AssembledKit,
  { referenceFolder }: Assignment,
  seed: number,
  settings: WorkerSettings,
): Promise<CheckInfo[]> {
  return withScratchFolder((folder) => {
    writeFiles(folder, files);
    return checkAssignment(
      { ...loadAssignment(path.join(folder, KIT.checks)), referenceFolder },
      seed,
      settings,
    );
  }).catch(
    withContext(
      "The specs do not work in a kit, which has only the visible checks and the files whose paths they spell out in a single string.",
    ),
  );
}

/** Derived from the name only. If it came from the grading seed, students could find that seed by brute force. */
function seedOfKit({ name, seed }: Assignment): number {
  const derived = deriveSeed(name, "kit") >>> 0;
  return derived === seed ? deriveSeed(name, "another kit") >>> 0 : derived;
}

function withContext(context: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof BrokenAssignment ? new BrokenAssignment(`${context} ${error.message}`) : error;
  };
}
