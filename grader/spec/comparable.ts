import { type Answer, type Call, RESULT } from "./calls";
import { describeMisfit, findMisfitInAnswer, isLargeWhole, type Misfit } from "./value-types";

/** What bytes that are not UTF-8 are read as. */
const REPLACEMENT_CHARACTER = "\ufffd";

/**
 * Why students cannot be held to this answer of a solution's, if they cannot: it is of the wrong type, or some of it
 * was lost on the way here, so that a wrong answer would match it.
 */
export function whyNotComparable(call: Call, answer: Answer): string | undefined {
  return problemInValues(call, answer) ?? problemInFiles(call, answer);
}

function problemInValues({ signature }: Call, { returned, argsAfter }: Answer): string | undefined {
  const inResult = signature.returns === "void" ? undefined : findMisfitInAnswer(returned, signature.returns);
  if (inResult) return describe(RESULT, inResult);
  for (const [index, { name, type }] of signature.parameters.entries()) {
    const misfit = findMisfitInAnswer(argsAfter[index], type);
    if (misfit && isLargeWhole(misfit.found)) return describe(name, misfit);
  }
  return undefined;
}

function describe(name: string, misfit: Misfit): string {
  const reason = isLargeWhole(misfit.found) ? " A number that large may have been rounded." : "";
  return describeMisfit(name, misfit) + reason;
}

function problemInFiles(
  { args, stage }: Call,
  { files = new Map<string, string>() }: Answer,
): string | undefined {
  const garbled = [...files].find(([, text]) => text.includes(REPLACEMENT_CHARACTER));
  if (!garbled || JSON.stringify([args, stage]).includes(REPLACEMENT_CHARACTER)) return undefined;
  return `${garbled[0]} is not UTF-8 text, so it cannot be compared.`;
}
