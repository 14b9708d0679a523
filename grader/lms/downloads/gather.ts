import path from "node:path";
import { UsageError } from "../../common/faults";
import { byCodeUnit } from "../../common/words";
import { pathsOf, submissionsAt, type CollectOptions } from "../../intake/collect";
import { isFolder } from "../../intake/expand";
import type { Roster, Student } from "../../intake/roster";
import type { Unclaimed } from "../../results/results";
import { isDocument } from "./entry";
import { recognise } from "./recognise";
import { rosterOf } from "./students";

export interface Gathering extends CollectOptions {
  /** The course's time zone, for times that name none. */
  timezone?: string;
  /** The LMS's student numbers, if there is a gradebook. */
  userIds?: ReadonlySet<string>;
  /** Replaces each Moodle group by its members, if there is a gradebook. */
  withMembers?: (students: Student[]) => Student[];
}

/** Finds the students in the paths of the command line, which may be downloads or ordinary submissions. */
export async function gatherRoster(given: readonly string[], gathering: Gathering): Promise<Roster> {
  const { downloads, ordinary } = await recognise(pathsOf(given, gathering), gathering.reportFolder);
  if (downloads.length === 0) return { students: studentsAt(ordinary, gathering), unclaimed: [] };

  const { source, students: named, unclaimed } = await rosterOf(downloads, gathering);
  const students = source === "moodle" && gathering.withMembers ? gathering.withMembers(named) : named;
  const documents = ordinary.filter((name) => isDocument({ name, isFolder: isFolder(name) }));
  const others = studentsAt(
    ordinary.filter((each) => !documents.includes(each)),
    gathering,
  );
  refuseGroupNumbers(
    others,
    named.filter((each) => !students.includes(each)),
  );
  const { everybody, replaced } = withCorrections(students, others);
  const beside = documents.map((each) => ({
    entry: path.basename(each),
    reason: "It is next to the download, and is not a submission.",
  }));
  return {
    source,
    students: everybody.sort((a, b) => byCodeUnit(a.id, b.id)),
    unclaimed: [...unclaimed, ...replaced, ...beside].sort((a, b) => byCodeUnit(a.entry, b.entry)),
  };
}

/** A submission next to the download that is named after a student's id or a group replaces their work. */
function withCorrections(
  students: readonly Student[],
  others: readonly Student[],
): { everybody: Student[]; replaced: Unclaimed[] } {
  const byId = new Map(others.map((each) => [each.id, each]));
  const copyOf = ({ id, group = id }: Student): Student | undefined => byId.get(id) ?? byId.get(group);
  const copies = new Set(students.map(copyOf));
  return {
    everybody: [
      ...students.map((each) => ({ ...each, attempts: (copyOf(each) ?? each).attempts })),
      ...others.filter((each) => !copies.has(each)),
    ],
    replaced: students.filter(copyOf).map(({ id }) => ({
      entry: `the work of ${id}`,
      reason: "A submission with that name is next to the download, and is graded instead.",
    })),
  };
}

/** A group's number is ambiguous, since a participant may have the same one. */
function refuseGroupNumbers(others: readonly Student[], groups: readonly Student[]): void {
  const group = groups.find(({ id, name }) => id !== name && others.some((each) => each.id === id));
  if (group)
    throw new UsageError(
      `The submission ${group.id} could be that participant's, or the group ${group.name}'s. Name it after the group, or give the participant a score with --adjustments.`,
    );
}

function studentsAt(paths: readonly string[], options: CollectOptions): Student[] {
  if (paths.length === 0) return [];
  return submissionsAt(paths, options).map((submission) => ({
    id: submission.id,
    attempts: [{ submission }],
  }));
}
