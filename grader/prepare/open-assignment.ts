import type { Assignment } from "../assignment/assignment";
import { loadAssignment } from "../assignment/load";

/** Loads an assignment. Unless its manifest has `modules`, its requirements are read from the reference. */
export async function openAssignment(folder: string): Promise<Assignment> {
  const assignment = loadAssignment(folder);
  const hasModules = assignment.modules.length > 0;
  // These load the compilers, which otherwise only the workers need.
  if (assignment.testFiles.length > 0)
    assignment.suite = await (await import("./read-suite")).readSuite(assignment);
  if (hasModules) return assignment;
  const { readReference } = await import("./read-reference");
  return { ...assignment, ...(await readReference(assignment)).requirements };
}
