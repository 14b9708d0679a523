import type { Assignment } from "../assignment/assignment";
import { loadAssignment } from "../assignment/load";

/** Loads an assignment. Unless its manifest has `modules`, its requirements are read from the reference. */
export async function openAssignment(folder: string): Promise<Assignment> {
  const assignment = loadAssignment(folder);
  if (assignment.modules.length > 0) return assignment;
  // This loads the compilers, which otherwise only the workers need.
  const { readReference } = await import("./read-reference");
  return { ...assignment, ...(await readReference(assignment)).requirements };
}
