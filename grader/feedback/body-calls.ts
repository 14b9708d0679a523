import type { JudgedCalls } from "../checks/call-set";
import type { CompareOptions } from "../checks/cases/compare-options";
import { agrees } from "../checks/cases/expect-answer";
import type { ObservedCalls } from "../checks/trace";
import type { VariantOutputs } from "./variant-outputs";

const RETURN_VALUE_ONLY: CompareOptions = { aspects: ["returned"] };

/** A body judges in its own way, so here an answer is right if it is the reference's. A random method gives no trials. */
export async function judgedByReference(
  asked: readonly ObservedCalls[],
  variants: VariantOutputs,
): Promise<JudgedCalls[]> {
  const judgedSets: JudgedCalls[] = [];
  for (const callSet of asked.filter(({ watch }) => watch.value)) {
    const { calls } = callSet;
    const [expected, again] = await variants.ask(callSet, variants.references);
    if (!expected || !again || expected.includes("invalid")) continue;
    const isRight: JudgedCalls["isRight"] = (answer, index) =>
      expected[index] !== "invalid" && agrees(calls[index], answer, [expected[index]], RETURN_VALUE_ONLY);
    if (!again.every((output, index) => output !== "invalid" && isRight(output, index))) return [];
    judgedSets.push({
      ...callSet,
      isRight,
      likeness: (answer, other, index) => Number(agrees(calls[index], answer, [other], RETURN_VALUE_ONLY)),
      essence: ({ returned }) => returned,
    });
  }
  return judgedSets;
}
