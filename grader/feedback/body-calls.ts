import type { JudgedCalls, ObservedCalls } from "../checks/call-set";
import type { CompareOptions } from "../checks/cases/compare-options";
import { agrees } from "../checks/cases/expect-answer";
import type { VariantOutputs } from "./variant-outputs";

const RETURN_VALUE_ONLY: CompareOptions = { aspects: ["returned"] };

/** We cannot reuse a body's assertions, so an answer counts as right if it equals the reference's. Empty for a random method. */
export async function judgedByReference(
  bodyCalls: readonly ObservedCalls[],
  variants: VariantOutputs,
): Promise<JudgedCalls[]> {
  const judgedSets: JudgedCalls[] = [];
  for (const callSet of bodyCalls.filter(({ watch }) => watch.value)) {
    const { calls } = callSet;
    const [expected, again] = await variants.outputsFor(callSet, variants.references);
    if (!expected || !again || expected.includes("invalid")) continue;
    const isRight: JudgedCalls["isRight"] = (answer, index) =>
      expected[index] !== "invalid" && agrees(calls[index], answer, [expected[index]], RETURN_VALUE_ONLY);
    const isDeterministic = again.every((output, index) => output !== "invalid" && isRight(output, index));
    if (!isDeterministic) return [];
    judgedSets.push({
      ...callSet,
      isRight,
      likeness: (answer, other, index) => Number(agrees(calls[index], answer, [other], RETURN_VALUE_ONLY)),
      comparedParts: ({ returned }) => returned,
    });
  }
  return judgedSets;
}
