import { count } from "../common/words";
import { isLargeWhole } from "../types/mismatch";
import { showBriefly, showPlace, type Wording } from "../types/show";
import { isScalar, isWholeNumber, type ValueType } from "../types/value-type";
import { isChar, isMap, isSet } from "../types/values";
import type { Difference, UnmatchedEntry } from "./values";

interface Language extends Wording {
  /** Writes a character or an enum constant. */
  value: (value: unknown, type: ValueType) => string;
}

export function describeDifference(
  name: string,
  { path, type, accepted, actual, entry }: Difference,
  language: Language,
): string {
  const place = showPlace(name, path);
  const [expected] = accepted;
  if (entry) return `${place} ${describeEntry(entry, type, isMap(expected), language)}.`;
  if ((isMap(expected) && isMap(actual)) || (isSet(expected) && isSet(actual)))
    return `${place} has the right contents, but should be in the order ${showBriefly([...expected.keys()])}.`;
  if (Array.isArray(expected) && Array.isArray(actual))
    return `${place} should have ${count(expected.length, "element")}, but has ${actual.length}.`;
  const acceptedTexts = new Set(accepted.map((value) => showAs(type, value, language)));
  return `${place} should be ${[...acceptedTexts].join(" or ")}, but is ${showAs(type, actual, language)}.`;
}

function describeEntry(
  { key, expected, actual }: UnmatchedEntry,
  type: ValueType,
  hasKey: boolean,
  language: Language,
): string {
  const [expectedText, actualText] = [expected, actual].map((values) =>
    values.length > 0 ? showBriefly(values[0], language, "of" in type ? type.of : undefined) : "nothing",
  );
  if (hasKey)
    return `should have ${expectedText} for the key ${showBriefly(key, language, "key" in type ? type.key : undefined)}, but has ${actualText}`;
  return expected.length > 0
    ? `is missing the element ${expectedText}`
    : `has an extra element, ${actualText}`;
}

function showAs(type: ValueType, value: unknown, language: Language): string {
  const isLiteral =
    type.kind === "enum" ? type.constants.includes(value as string) : isScalar(type, "char") && isChar(value);
  if (isLiteral) return language.value(value, type);
  // JavaScript would show zeros for the last digits, which may be the ones that differ.
  return showBriefly(isWholeNumber(type) && isLargeWhole(value) ? BigInt(value) : value, language, type);
}
