import type { Assignment } from "../assignment/assignment";
import type { Policy } from "../assignment/policy";
import { type PolicyFlags, readPolicy } from "../assignment/read-policy";
import { WrongCall } from "../common/faults";
import { plainId } from "../common/student-ids";
import { withMembers } from "../lms/gradebook/groups";
import { type Gradebook, openGradebook, refuseOtherLms } from "../lms/gradebook/open";
import { readAdjustments } from "../intake/adjustments";
import { readAttempts } from "../intake/attempts";
import { matchExtensions } from "../intake/extensions";
import { type Gathering, gatherRoster } from "../lms/downloads/gather";
import { isTimed, type Roster, type Student } from "../intake/roster";
import { hasLateAttempt } from "../grading/attempts";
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
  if (gradebook !== undefined && assignment.kit)
    throw new WrongCall(
      "A kit's scores are not final, so it fills no --gradebook. Use the assignment itself.",
    );

  const policy = readPolicy(assignment, { deadline, timezone, cooldown });
  const sheet = gradebook === undefined ? undefined : openGradebook(gradebook, { column, assignment });
  const gathering: Gathering = {
    reportFolder,
    referenceFolder: assignment.referenceFolder,
    timezone: policy.timezone,
    userIds: sheet && new Set(sheet.entries.map(({ ids }) => plainId(ids[0]))),
    withMembers: sheet && ((groups) => withMembers(groups, sheet)),
  };
  const roster =
    attempts === undefined ? await gatherRoster(paths, gathering) : readAttempts(attempts, gathering);
  if (sheet) refuseOtherLms(sheet, roster.source);
  return {
    roster,
    ...policyFor(roster, policy, flags),
    marks:
      adjustments === undefined
        ? new Map<string, Adjustment[]>()
        : readAdjustments(adjustments, roster.students),
    gradebook: sheet,
  };
}

/** The policy as it applies to this class, and what the report says of it. */
function policyFor(
  { students, source }: Roster,
  given: Policy,
  { deadline, cooldown }: PolicyFlags,
): Pick<Inputs, "policy" | "policyRecord"> {
  const hasTimes = students.some(isTimed);
  // The manifest's policy serves other inputs too, but a flag was meant for this one.
  const unusable = deadline !== undefined ? "--deadline" : cooldown ? "--cooldown" : undefined;
  if (unusable && !hasTimes)
    throw new WrongCall(
      `${unusable} cannot be applied, since the input has no times. List them with --attempts, or leave it out.`,
    );

  const { extensions, unmatched } = hasTimes
    ? matchExtensions(given, students)
    : { extensions: given.extensions, unmatched: [] };
  const policy = { ...given, extensions };
  const idsOf = (test: (student: Student) => boolean): string[] => students.filter(test).map(({ id }) => id);
  const policyRecord = recordPolicy(policy, {
    timed: idsOf(isTimed),
    untimed: idsOf((student) => !isTimed(student)),
    late: idsOf((student) => hasLateAttempt(student, policy)),
    unmatched,
    isCooldownMeant: source !== undefined,
  });
  return { policy, policyRecord };
}
