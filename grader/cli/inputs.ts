import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import type { Policy } from "../assignment/policy";
import { type PolicyFlags, readPolicy } from "../assignment/read-policy";
import { WrongCall } from "../common/faults";
import { type Gradebook, openGradebook } from "../gradebook/open";
import { readAdjustments } from "../intake/adjustments";
import { readAttempts } from "../intake/attempts";
import { gatherRoster } from "../intake/gather";
import { realPathOf } from "../intake/paths";
import { isTimed, namesOf, type Roster } from "../intake/roster";
import { REPORT_FILES } from "../reports/files";
import type { Adjustment, PolicyRecord } from "../results/results";
import { recordPolicy } from "../scoring/policy-record";

export interface InputFlags extends PolicyFlags {
  attempts?: string;
  adjustments?: string;
  gradebook?: string;
  column?: string;
}

export interface Inputs {
  roster: Roster;
  policy: Policy;
  policyRecord?: PolicyRecord;
  /** By the student's id. */
  marks: Map<string, Adjustment[]>;
  gradebook?: Gradebook;
}

/** Reads every file of the instructor's, so that a mistake in one is found before grading. */
export async function readInputs(
  paths: string[],
  flags: InputFlags,
  assignment: Assignment,
  reportFolder: string,
): Promise<Inputs> {
  const { attempts, adjustments, gradebook, column, deadline, timezone, cooldown } = flags;
  if (attempts !== undefined && paths.length > 0)
    throw new WrongCall("--attempts lists the submissions, so it takes no PATH beside it.");
  if (column !== undefined && gradebook === undefined)
    throw new WrongCall("--column is one of a --gradebook, and there is none.");
  const overwritten = [attempts, adjustments, gradebook].find((file) =>
    REPORT_FILES.some((name) => file && realPathOf(file) === realPathOf(path.join(reportFolder, name))),
  );
  if (overwritten)
    throw new WrongCall(`The report would replace ${overwritten}. Rename it, or choose another --out.`);

  const policy = readPolicy(assignment, { deadline, timezone, cooldown });
  const gathering = { reportFolder, referenceFolder: assignment.referenceFolder, timezone: policy.timezone };
  const roster =
    attempts === undefined ? await gatherRoster(paths, gathering) : readAttempts(attempts, gathering);
  const idsOf = (areTimed: boolean): string[] =>
    roster.students.filter((each) => isTimed(each) === areTimed).map(({ id }) => id);
  return {
    roster,
    policy,
    policyRecord: recordPolicy(policy, {
      timed: idsOf(true),
      untimed: idsOf(false),
      names: roster.students.flatMap(namesOf),
      isCooldownMeant: roster.source !== undefined || cooldown !== undefined,
    }),
    marks:
      adjustments === undefined
        ? new Map<string, Adjustment[]>()
        : readAdjustments(adjustments, roster.students),
    gradebook:
      gradebook === undefined ? undefined : openGradebook(gradebook, { column, assignment }, roster.source),
  };
}
