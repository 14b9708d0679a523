import path from "node:path";
import { byCodeUnit } from "../common/words";
import { pathsOf, submissionsAt, type Surroundings } from "./collect";
import { isDocument } from "./downloads/entry";
import { recognise } from "./downloads/recognise";
import { rosterOf } from "./downloads/students";
import { isFolder } from "./expand";
import type { Roster, Student } from "./roster";

export interface Gathering extends Surroundings {
  /** The course's, for a time that names none. */
  timezone?: string;
  /** The LMS's numbers for its students, where there is a gradebook. */
  userIds?: ReadonlySet<string>;
  /** Replaces each of Moodle's groups by its members, where there is a gradebook. */
  withMembers?: (students: Student[]) => Student[];
}

/** The students behind the paths of the command line. */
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
  // Such as a copy that was mended, or came by mail.
  const instead = new Map(others.map((each) => [each.id, each.attempts]));
  const replaced = students
    .filter(({ id }) => instead.has(id))
    .map(({ id }) => ({
      entry: `the work of ${id}`,
      reason: "A submission of that name stands beside the download, and is graded in its place.",
    }));
  const everybody = new Map(
    [...others, ...students].map((each) => [
      each.id,
      { ...each, attempts: instead.get(each.id) ?? each.attempts },
    ]),
  );
  const beside = documents.map((each) => ({
    entry: path.basename(each),
    reason: "It lies beside the download, and is no submission.",
  }));
  return {
    source,
    students: [...everybody.values()].sort((a, b) => byCodeUnit(a.id, b.id)),
    unclaimed: [...unclaimed, ...replaced, ...beside].sort((a, b) => byCodeUnit(a.entry, b.entry)),
  };
}

function studentsAt(paths: readonly string[], surroundings: Surroundings): Student[] {
  if (paths.length === 0) return [];
  return submissionsAt(paths, surroundings).map((submission) => ({
    id: submission.id,
    attempts: [{ submission }],
  }));
}
