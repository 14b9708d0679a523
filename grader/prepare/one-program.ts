import type { Assignment } from "../assignment/assignment";
import { WrongCall } from "../common/faults";
import { collectSubmissions } from "../intake/collect";
import type { Program } from "../languages/language";
import { prepareSolution } from "./solution";
import { prepareSubmission } from "./submission";

/** The one submission that a path names, or without a path the reference. Throws its Rejection if it has one. */
export async function programAt(given: string | undefined, assignment: Assignment): Promise<Program> {
  if (given === undefined) return prepareSolution(assignment);
  const submissions = collectSubmissions([given], assignment);
  if (submissions.length > 1)
    throw new WrongCall(`"${given}" names ${submissions.length} submissions. Name one.`);
  const prepared = await prepareSubmission(submissions[0], assignment);
  if ("rejection" in prepared) throw prepared.rejection;
  return prepared.program;
}
