// When two numbers count as equal: as values, and as they are printed.

const DEFAULT_TOLERANCE = 1e-9;
/** An expected value this small may be a zero with a rounding error, as sin(π) is. */
const NEARLY_ZERO = 1e-11;
/** A double with a rounding error has at least this many digits when it is printed in full. */
const MIN_UNROUNDED_DIGITS = 15;
/** More digits than this come from exact arithmetic, such as BigDecimal's. */
const MAX_DOUBLE_DIGITS = 18;
/** The relative error that a few thousand roundings can leave. */
const ROUNDING_ERROR = 1e-12;
/** Below this, no rounding error turns one whole double into another. */
const EXACT_WHOLE_DOUBLES = 1e13;
/** The largest difference that counts as a rounding error in a whole number of any size. */
const MAX_ERROR_IN_WHOLE_NUMBER = 0.001;

/** A number as it was printed. Its value is `digits` × 10^`exponent`, exactly. */
interface PrintedNumber {
  value: number;
  /** Without leading or trailing zeros, so it is empty for 0. */
  digits: string;
  exponent: number;
  beforePoint: string;
  afterPoint: string;
  /** It has neither a point nor an exponent. */
  isWhole: boolean;
}

/** The tolerance is absolute for values up to 1, and relative above that. */
export function isCloseDouble(expected: number, actual: number, tolerance?: number): boolean {
  const gap = Math.abs(expected - actual);
  const areWhole = [expected, actual].every(
    (each) => Number.isInteger(each) && Math.abs(each) < EXACT_WHOLE_DOUBLES,
  );
  if (areWhole && tolerance === undefined) return gap === 0;
  const isWithin = gap <= (tolerance ?? DEFAULT_TOLERANCE) * Math.max(1, Math.abs(expected));
  return (
    Number.isFinite(expected) && isWithin && (tolerance !== undefined || agreesToThreeDigits(expected, gap))
  );
}

/** Java prints 2.0 and 1.0E7 where JavaScript prints 2 and 10000000. */
export function isSamePrintedNumber(expectedText: string, actualText: string, tolerance?: number): boolean {
  const [expected, actual] = [expectedText, actualText].map(parsePrintedNumber);
  return hasSameValue(expected, actual, tolerance) && !formatProblem(expected, actual, tolerance);
}

/** Explains why two printed numbers differ, if a student might think that they are equal. */
export function explainPrintedNumbers(
  expectedText: string,
  actualText: string,
  tolerance?: number,
): string | undefined {
  const [expected, actual] = [expectedText, actualText].map(parsePrintedNumber);
  if (hasSameValue(expected, actual, tolerance))
    return `The value is right, but ${formatProblem(expected, actual, tolerance)}.`;
  const hasLostDigits = isTooLargeForDouble(expected) && isCloseDouble(expected.value, actual.value);
  return hasLostDigits ? "Every digit must be right, and a double holds only about 16." : undefined;
}

function hasSameValue(
  expected: PrintedNumber,
  actual: PrintedNumber,
  tolerance: number | undefined,
): boolean {
  const hasSameDigits = expected.digits === actual.digits && expected.exponent === actual.exponent;
  if (hasSameDigits && Math.sign(expected.value) === Math.sign(actual.value)) return true;
  if (
    (expected.isWhole && actual.isWhole) ||
    isTooLargeForDouble(expected) ||
    !Number.isFinite(expected.value)
  )
    return false;

  const gap = Math.abs(expected.value - actual.value);
  // The tolerance allows for rounding to a number of decimal places, so it is absolute. Only this error is relative.
  const error = Math.min(
    DEFAULT_TOLERANCE * Math.abs(expected.value),
    expected.isWhole ? MAX_ERROR_IN_WHOLE_NUMBER : Infinity,
  );
  if (tolerance !== undefined) return gap <= tolerance + error;
  if (expected.digits.length > MAX_DOUBLE_DIGITS) return false;
  return (
    gap <= DEFAULT_TOLERANCE + Math.min(error, plausibleRoundingError(expected, actual)) &&
    agreesToThreeDigits(expected.value, gap)
  );
}

/** 12345678.92 is within a billionth of 12345678.91, but is one cent too much. Only a number printed in full can show a rounding error. */
function plausibleRoundingError(expected: PrintedNumber, actual: PrintedNumber): number {
  const isUnrounded = ({ digits }: PrintedNumber): boolean => digits.length >= MIN_UNROUNDED_DIGITS;
  const looksLikeMoney = expected.afterPoint.length === 2;
  if (isUnrounded(expected) && !looksLikeMoney) return Infinity;
  return isUnrounded(actual) ? ROUNDING_ERROR * Math.abs(expected.value) : 0;
}

/** The zeros of 12:05 or $2.50 come from deliberate formatting, so the student must print them too. */
function formatProblem(
  expected: PrintedNumber,
  actual: PrintedNumber,
  tolerance: number | undefined,
): string | undefined {
  const isPadded = [expected, actual].some(({ beforePoint }) => /^0\d/.test(beforePoint));
  if (isPadded && expected.beforePoint.length !== actual.beforePoint.length)
    return "the leading zeros must match too";
  const places = expected.afterPoint.length;
  const fixesPlaces = tolerance === undefined && places > 1 && expected.afterPoint.endsWith("0");
  if (fixesPlaces && actual.afterPoint.length !== places) return `it must have ${places} decimal places`;
  return undefined;
}

/** Whether the gap is at most half a unit of the third significant digit. */
function agreesToThreeDigits(expected: number, gap: number): boolean {
  const size = Math.abs(expected);
  return size <= NEARLY_ZERO || gap <= 0.005 * 10 ** Math.floor(Math.log10(size));
}

function isTooLargeForDouble({ isWhole, value }: PrintedNumber): boolean {
  return isWhole && !Number.isSafeInteger(value);
}

function parsePrintedNumber(text: string): PrintedNumber {
  const [mantissa, power = "0"] = text.replace(/^-/, "").split(/e/i);
  const [beforePoint, afterPoint = ""] = mantissa.split(".");
  const unpadded = (beforePoint + afterPoint).replace(/^0+/, "");
  // The lookbehind keeps this linear, however many zeros a student prints.
  const digits = unpadded.replace(/(?<!0)0+$/, "");
  const exponent = digits === "" ? 0 : Number(power) - afterPoint.length + unpadded.length - digits.length;
  return { value: Number(text), digits, exponent, beforePoint, afterPoint, isWhole: !/[.e]/i.test(text) };
}
