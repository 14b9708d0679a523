import { existsSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { assignmentsOf } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { MANIFEST_NAME } from "../assignment/manifest";
import { BrokenAssignment, UserFault } from "../common/faults";

/** Next week's unfinished assignment must not stop this week's tests. */
export function assignmentsWithTests(course: string): Assignment[] {
  return assignmentsOf(course).flatMap((name) => {
    try {
      const assignment = loadAssignment(path.join(course, "specs", name));
      return assignment.testFiles.some((file) => !/\.java$/i.test(file)) ? assignment : [];
    } catch (error) {
      if (error instanceof UserFault) return [];
      throw error;
    }
  });
}

/** A spec is in its assignment's folder. A test may be in the reference's. */
export function assignmentFolderOf(file: string): string {
  for (let folder = path.dirname(file); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, MANIFEST_NAME))) return folder;
    const owner = assignmentsWithTests(folder).find(({ testFiles }) => testFiles.includes(file));
    if (owner) return owner.folder;
  }
  throw new BrokenAssignment(`There is no ${MANIFEST_NAME} in or above the folder of ${file}.`);
}
