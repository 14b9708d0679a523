import type { Assignment } from "../assignment/assignment";
import type { Suite } from "../assignment/suite";
import { isJava } from "../languages/java/compile/outline";
import { readJestSuite } from "./read-jest-suite";
import { readJUnitSuite } from "./read-junit-suite";

export async function readSuite(assignment: Assignment): Promise<Suite> {
  return assignment.testFiles.some(isJava) ? readJUnitSuite(assignment) : readJestSuite(assignment);
}
