import { collectSubmissions, type Surroundings } from "./collect";
import type { Roster } from "./roster";

export interface Gathering extends Surroundings {
  /** The course's, for a time that names none. */
  timezone?: string;
}

/** The students behind the paths of the command line. */
export function gatherRoster(given: readonly string[], gathering: Gathering): Promise<Roster> {
  const students = collectSubmissions(given, gathering).map((submission) => ({
    id: submission.id,
    attempts: [{ submission }],
  }));
  return Promise.resolve({ students, unclaimed: [] });
}
