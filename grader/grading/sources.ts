// Gathers the checks from all of an assignment's sources.

import type { Assignment } from "../assignment/assignment";
import type { Check } from "../checks/check";
import { ruleChecks } from "../rules/rule-checks";
import type { Solutions } from "../runner/solutions";
import { openSuite } from "../suites/open-suite";
import { pairChecks } from "../suites/pairs";
import { suiteChecks } from "../suites/suite-checks";

interface Context {
  assignment: Assignment;
  seed: number;
  solutions: Solutions;
  scratchFolder: string;
}

/** The instructor chose the ids of specs and rules. Those of tests and pairs are made from their names, and give way. */
export async function allChecks(
  fromSpecs: readonly Check[],
  { assignment, seed, solutions, scratchFolder }: Context,
): Promise<Check[]> {
  const { suite } = assignment;
  const rules = ruleChecks(assignment);
  const idsOf = (...lists: (readonly Check[])[]): string[] => lists.flat().map(({ id }) => id);
  const tests = suite
    ? await suiteChecks(await openSuite(suite, scratchFolder), solutions, seed, idsOf(fromSpecs, rules))
    : [];
  return [...fromSpecs, ...tests, ...pairChecks(assignment, idsOf(fromSpecs, rules, tests)), ...rules];
}
