import type { Call } from "../../failures/call";
import {
  describeMismatch,
  findMismatchInAnswer,
  isLargeWhole,
  type TypeMismatch,
} from "../../types/mismatch";
import { type Answer, RESULT } from "../calls";

/** Bytes that are not valid UTF-8 are decoded as this character. */
const REPLACEMENT_CHARACTER = "\ufffd";

/**
 * Why a solution's answer cannot be used to grade students, or undefined if it can. It may have the wrong type, or
 * have lost information on its way from the guest, so that a wrong answer would match it.
 */
export function whyNotComparable(call: Call, answer: Answer): string | undefined {
  return problemInValues(call, answer) ?? problemInFiles(call, answer);
}

function problemInValues({ signature }: Call, { returned, argsAfter }: Answer): string | undefined {
  const inResult = findMismatchInAnswer(returned, signature.returns);
  if (inResult) return describe(RESULT, inResult);
  for (const [index, { name, type }] of signature.parameters.entries()) {
    const mismatch = findMismatchInAnswer(argsAfter[index], type);
    if (mismatch && isLargeWhole(mismatch.found)) return describe(name, mismatch);
  }
  return undefined;
}

function describe(name: string, mismatch: TypeMismatch): string {
  const reason = isLargeWhole(mismatch.found) ? " A number that large may have been rounded." : "";
  return describeMismatch(name, mismatch) + reason;
}

function problemInFiles(
  { args, setup }: Call,
  { files = new Map<string, string>() }: Answer,
): string | undefined {
  const garbled = [...files].find(([, text]) => text.includes(REPLACEMENT_CHARACTER));
  if (!garbled || JSON.stringify([args, setup]).includes(REPLACEMENT_CHARACTER)) return undefined;
  return `${garbled[0]} is not UTF-8 text, so it cannot be compared.`;
}
