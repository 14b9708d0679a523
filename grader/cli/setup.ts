// The first steps of most commands.

import type { Assignment } from "../assignment/assignment";
import { findAssignment } from "../assignment/find";
import { confinementFor } from "../languages/confinement";
import { openAssignment } from "../prepare/open-assignment";
import type { IsolationChoice } from "../sandbox/choose-confinement";
import type { WorkerSettings } from "../workers/pool";
import { printLines } from "./print";

export interface IsolationFlag {
  isolation: IsolationChoice;
}

export function assignmentNamed(nameOrFolder: string | undefined): Promise<Assignment> {
  return openAssignment(findAssignment(nameOrFolder));
}

/** Finds the strongest sandbox that works here. With `warnIfWeak`, tells the user if that is not the os level. */
export async function setUpSandbox(
  { isolation }: IsolationFlag,
  signal: AbortSignal,
  { warnIfWeak = false } = {},
): Promise<WorkerSettings> {
  const { confinement, shortfall } = await confinementFor(isolation);
  if (shortfall && warnIfWeak)
    printLines(process.stderr, [
      `Warning: student code is confined only at the ${confinement.level} level. ${shortfall}`,
    ]);
  return { confinement, signal, warnings: new Set() };
}
