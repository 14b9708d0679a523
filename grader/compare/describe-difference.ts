import { count } from "../common/words";
import { isLargeWhole } from "../types/mismatch";
import { showBriefly, showPlace } from "../types/show";
import { isScalar, isWholeNumber, type ValueType } from "../types/value-type";
import { isChar, isMap, isSet } from "../types/values";
import type { Difference, UnmatchedEntry } from "./values";

/** Writes a character or an enum constant in the student's language. */
type ShowLiteral = (value: unknown, type: ValueType) => string;

export function describeDifference(
  name: string,
  { path, type, accepted, actual, entry }: Difference,
  showLiteral: ShowLiteral,
): string {
  const place = showPlace(name, path);
  const [expected] = accepted;
  if (entry) return `${place} ${describeEntry(entry, isMap(expected))}.`;
  if ((isMap(expected) && isMap(actual)) || (isSet(expected) && isSet(actual)))
    return `${place} has the right contents, but should be in the order ${showBriefly([...expected.keys()])}.`;
  if (Array.isArray(expected) && Array.isArray(actual))
    return `${place} should have ${count(expected.length, "element")}, but has ${actual.length}.`;
  const acceptedTexts = new Set(accepted.map((value) => showAs(type, value, showLiteral)));
  return `${place} should be ${[...acceptedTexts].join(" or ")}, but is ${showAs(type, actual, showLiteral)}.`;
}

function describeEntry({ key, expected, actual }: UnmatchedEntry, hasKey: boolean): string {
  const [expectedText, actualText] = [expected, actual].map((values) =>
    values.length > 0 ? showBriefly(values[0]) : "nothing",
  );
  if (hasKey) return `should have ${expectedText} for the key ${showBriefly(key)}, but has ${actualText}`;
  return expected.length > 0
    ? `is missing the element ${expectedText}`
    : `has an extra element, ${actualText}`;
}

function showAs(type: ValueType, value: unknown, showLiteral: ShowLiteral): string {
  const isLiteral =
    type.kind === "enum" ? type.constants.includes(value as string) : isScalar(type, "char") && isChar(value);
  if (isLiteral) return showLiteral(value, type);
  // JavaScript would show zeros for the last digits, which may be the ones that differ.
  return showBriefly(isWholeNumber(type) && isLargeWhole(value) ? BigInt(value) : value);
}
