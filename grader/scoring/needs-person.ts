import type { Results } from "../results/results";

/** Whether somebody must look at the results before they go out. */
export function needsPerson({ submissions, policy }: Results): boolean {
  return submissions.some(({ score }) => score === null) || policy?.doubt !== undefined;
}
