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
import { type Assembled, assembleKit, type KitOptions } from "./assemble";
import { writeFiles } from "./files";
import { recordAnswers, type Recording } from "./recording";

export interface MadeKit extends Assembled, Pick<Recording, "withFixedCases"> {
  visible: CheckInfo[];
}

/** Records the answers, puts the files together, and proves the result with the reference. */
export async function makeKit(
  assignment: Assignment,
  options: Omit<KitOptions, "seed">,
  settings: WorkerSettings,
): Promise<MadeKit> {
  const seed = seedOfKit(assignment);
  const recording = await recordAnswers(assignment, seed, settings).catch(
    explained(`Under the kit's seed, ${seed}:`),
  );
  const assembled = await assembleKit(assignment, recording, { ...options, seed });

  const visible = await withScratchFolder((draft) => {
    writeFiles(draft, assembled.files);
    const { referenceFolder } = assignment;
    return checkAssignment(
      { ...loadAssignment(path.join(draft, KIT.checks)), referenceFolder },
      seed,
      settings,
    );
  }).catch(
    explained(
      "The specs do not work in a kit, which has only the visible checks and the files whose path they have in one string.",
    ),
  );
  const listed = (checks: CheckInfo[]): string =>
    JSON.stringify(checks.map(({ id, points }) => [id, points]));
  if (listed(visible) !== listed(recording.checks.filter(({ hidden }) => !hidden)))
    throw new BrokenAssignment(
      "Without the hidden checks, the specs declare other visible ones. Let no check depend on another.",
    );
  return { ...assembled, visible, withFixedCases: recording.withFixedCases };
}

/** From the name alone: one that came from the grading seed would give that away to whoever tried them all. */
function seedOfKit({ name, seed }: Assignment): number {
  const own = deriveSeed(name, "kit") >>> 0;
  return own === seed ? deriveSeed(name, "another kit") >>> 0 : own;
}

function explained(context: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof BrokenAssignment ? new BrokenAssignment(`${context} ${error.message}`) : error;
  };
}
