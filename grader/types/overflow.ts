import { isNumber, isScalar, type ValueType } from "./value-type";
import { mapLeaves } from "./values";

/** A whole number within a bit of its type's limit has probably wrapped round, or been rounded. */
function largestOf(type: ValueType): number {
  if (isScalar(type, "int")) return 2 ** 30;
  if (isScalar(type, "long")) return 2 ** 62;
  return isScalar(type, "number") ? Number.MAX_SAFE_INTEGER : Infinity;
}

/** Whether any number in a value passes the test. */
export function someNumber(
  value: unknown,
  type: ValueType,
  test: (number: number, type: ValueType) => boolean,
): boolean {
  let isFound = false;
  mapLeaves(value, type, (leaf, leafType) => {
    const isPresent = typeof leaf === "number" || typeof leaf === "bigint";
    isFound ||=
      isPresent && isNumber(leafType) && !isScalar(leafType, "BigInteger") && test(Number(leaf), leafType);
  });
  return isFound;
}

/** Correct programs disagree about such a result, since they overflow in different ways. */
export function hasOverflowed(value: unknown, type: ValueType): boolean {
  return someNumber(
    value,
    type,
    (number, leafType) => Number.isFinite(number) && Math.abs(number) > largestOf(leafType),
  );
}
