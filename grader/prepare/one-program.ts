import type { Assignment } from "../assignment/assignment";
import { UsageError } from "../common/faults";
import { collectSubmissions } from "../intake/collect";
import type { Program } from "../languages/language";
import { prepareSolution } from "./solution";
import { prepareSubmission } from "./submission";

/** Compiles the submission at a path or, with no path, the reference. Throws a Rejection if it cannot be run. */
export async function programAt(given: string | undefined, assignment: Assignment): Promise<Program> {
  if (given === undefined) return prepareSolution(assignment);
  const submissions = collectSubmissions([given], assignment);
  if (submissions.length > 1)
    throw new UsageError(`"${given}" names ${submissions.length} submissions. Name one.`);
  const prepared = await prepareSubmission(submissions[0], assignment);
  if ("rejection" in prepared) throw prepared.rejection;
  return prepared.program;
}
