import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import type { Policy } from "../assignment/policy";
import { type PolicyFlags, readPolicy } from "../assignment/read-policy";
import { UsageError } from "../common/faults";
import { plainId } from "../common/student-ids";
import { readAdjustments } from "../intake/adjustments";
import { hasLateAttempt } from "../intake/attempt-plan";
import { readAttempts } from "../intake/attempts";
import { matchExtensions } from "../intake/extensions";
import { isTimed, type Roster, type Student } from "../intake/roster";
import { type Gathering, gatherRoster } from "../lms/downloads/gather";
import { withMembers } from "../lms/gradebook/groups";
import { type Gradebook, openGradebook, refuseOtherLms } from "../lms/gradebook/open";
import { pageNames } from "../reports/pages/names";
import { checkReportFolder } from "../reports/write";
import type { Adjustment, PolicyRecord } from "../results/results";
import { recordPolicy } from "../scoring/policy-record";
import { type Part, studentsOf } from "../shards/split";
import { COLUMN_WITHOUT_GRADEBOOK, type ReportFlags } from "./publish";
import { assignmentNamed } from "./setup";

export interface InputFlags extends PolicyFlags, ReportFlags {
  assignment?: string;
  seed?: number;
  attempts?: string;
  adjustments?: string;
  shard?: Part;
}

export interface Inputs {
  assignment: Assignment;
  seed: number;
  /** The whole class. */
  roster: Roster;
  /** Those to grade in this run: the whole class, or one shard of it. */
  students: Student[];
  policy: Policy;
  policyRecord?: PolicyRecord;
  /** Manual adjustments, by student id. */
  adjustments: Map<string, Adjustment[]>;
  gradebook?: Gradebook;
  reportFolder: string;
}

/** Reads and validates everything that the command line names, so that a mistake is found before grading starts. */
export async function readInputs(paths: string[], flags: InputFlags): Promise<Inputs> {
  const assignment = await assignmentNamed(flags.assignment);
  checkFlags(paths, flags, assignment);
  const { seed = assignment.seed, attempts, column, shard, deadline, timezone, cooldown } = flags;
  const reportFolder = path.resolve(flags.out);

  const givenPolicy = readPolicy(assignment, { deadline, timezone, cooldown });
  const gradebook =
    flags.gradebook === undefined ? undefined : openGradebook(flags.gradebook, { column, assignment });
  const gathering: Gathering = {
    reportFolder,
    referenceFolder: assignment.referenceFolder,
    timezone: givenPolicy.timezone,
    userIds: gradebook && new Set(gradebook.entries.map(({ ids }) => plainId(ids[0]))),
    withMembers: gradebook && ((groups) => withMembers(groups, gradebook)),
  };
  const roster =
    attempts === undefined ? await gatherRoster(paths, gathering) : readAttempts(attempts, gathering);
  if (gradebook) refuseOtherLms(gradebook, roster.source);

  const { policy, policyRecord } = policyFor(roster, givenPolicy, flags);
  const adjustments =
    flags.adjustments === undefined
      ? new Map<string, Adjustment[]>()
      : readAdjustments(flags.adjustments, roster.students);
  const students = shard ? studentsOf(shard, roster.students) : roster.students;
  const pages = pageNames(students.map(({ id }) => id)).values();
  checkReportFolder(reportFolder, pages, [attempts, flags.adjustments, flags.gradebook]);
  return { assignment, seed, roster, students, policy, policyRecord, adjustments, gradebook, reportFolder };
}

function checkFlags(paths: string[], flags: InputFlags, assignment: Assignment): void {
  const { seed = assignment.seed, attempts, column, gradebook } = flags;
  if (assignment.kit && seed !== assignment.seed)
    throw new UsageError("A kit has the answers for its own seed only, so it takes no other --seed.");
  if (attempts !== undefined && paths.length > 0)
    throw new UsageError("--attempts lists the submissions, so it takes no PATH beside it.");
  if (column !== undefined && gradebook === undefined) throw new UsageError(COLUMN_WITHOUT_GRADEBOOK);
  if (gradebook !== undefined && assignment.kit)
    throw new UsageError(
      "A kit's scores are not final, so it fills no --gradebook. Use the assignment itself.",
    );
}

/** The policy with its extensions matched to this class's students, and its summary for the report. */
function policyFor(
  { students, source }: Roster,
  given: Policy,
  { deadline, cooldown }: PolicyFlags,
): Pick<Inputs, "policy" | "policyRecord"> {
  const hasTimes = students.some(isTimed);
  // A manifest's policy may be meant for other inputs, but a flag is clearly meant for this one.
  const unusable = deadline !== undefined ? "--deadline" : cooldown ? "--cooldown" : undefined;
  if (unusable && !hasTimes)
    throw new UsageError(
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
