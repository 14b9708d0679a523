// The numbers and words that a solution compares its arguments with. Random arguments would rarely hit them.

import type { SpecialValue } from "../../checks/cases/variations";
import { sourceOf } from "../../feedback/source";
import { codeOf } from "../../languages/code-of";
import type { Program } from "../../languages/language";
import type { Signature } from "../../types/signature";
import { isNumber, isScalar, typesWithin } from "../../types/value-type";

const MAX_VALUES = 24;
/** Smaller numbers are generated often anyway, and larger ones are limits or moduli. */
const NUMBER_RANGE = { min: 4, max: 10_000 };

const COMPARED_NUMBER =
  /(?:[<>%]|[=!<>]=|\bcase|\.(?:slice|substring)\(0,)\s*(-?\d+(?:\.\d+)?)\b|(?<![\w.])(\d+(?:\.\d+)?)\s*(?:[<>]|[=!]=)/g;
const TEXT = String.raw`(?:"([^"\\\n]{1,20})"|'([^'\\\n]{1,20})')`;
const COMPARED_TEXT = new RegExp(
  String.raw`(?:[=!<>]=|\bcase|\.(?:equals\w*|contains|includes|startsWith|endsWith|indexOf|split)\()\s*${TEXT}|${TEXT}\s*(?:[=!]=|\.equals)`,
  "g",
);

export function literalsIn(members: readonly Signature[], program: Program): SpecialValue[] {
  const source = members.map((member) => sourceOf(member, program)?.text ?? "").join("\n");
  const types = members.flatMap(({ parameters }) => parameters.flatMap(({ type }) => typesWithin(type)));
  const captures = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map((match) => match.slice(1).join(""));
  const numbers = captures(codeOf(source), COMPARED_NUMBER)
    .map(Number)
    .filter((number) => Math.abs(number) >= NUMBER_RANGE.min && Math.abs(number) <= NUMBER_RANGE.max);
  const texts = captures(source.replace(/\btypeof\b[^&|)?]*/g, ""), COMPARED_TEXT);
  const takesText = types.some((type) => isScalar(type, "String", "char"));
  return [
    ...new Set([
      // A number may be a limit on a string's length.
      ...(types.some(isNumber) || (takesText && /\.(length|slice|substring)\b/.test(source)) ? numbers : []),
      ...(takesText ? texts : []),
    ]),
  ].slice(0, MAX_VALUES);
}
