import { isMap, isRecord, isSet } from "./values";

/** How many elements and characters a value has. */
export function elementCount(value: unknown): number {
  return total(value, (scalar) => (typeof scalar === "string" ? scalar.length : 1));
}

/** The sum of its numbers, without their signs. */
export function magnitudeOf(value: unknown): number {
  return total(value, (scalar) => (Number.isFinite(scalar) ? Math.abs(scalar as number) : 0));
}

export function sizeOf(value: unknown): number {
  return elementCount(value) + magnitudeOf(value);
}

function total(value: unknown, measure: (scalar: unknown) => number): number {
  if (Array.isArray(value)) return value.reduce((sum: number, each) => sum + total(each, measure), 0);
  if (isMap(value) || isSet(value)) return total([...value], measure);
  return isRecord(value) ? total(Object.values(value), measure) : measure(value);
}
