// When two numbers count as equal: as values, and as they are printed.

const DEFAULT_TOLERANCE = 1e-9;
/** An expected value that is no larger may be what rounding errors left of a zero, as in sin(π). */
const NEARLY_ZERO = 1e-11;
/** A double that was printed without rounding has this many digits, unless it has no rounding error to speak of. */
const DIGITS_OF_A_DOUBLE = 15;
/** More than this many come from exact arithmetic, such as BigDecimal's. */
const MOST_DIGITS_OF_A_DOUBLE = 18;
/** The relative error that a few thousand roundings can leave. */
const ROUNDING_ERROR = 1e-12;
/** Below this, no rounding error turns one whole double into another. */
const EXACT_WHOLE_DOUBLES = 1e13;
/** However large a whole number is, no more than this can be a rounding error. */
const MOST_ERROR_IN_WHOLE_NUMBER = 0.001;

/** A number as it was printed. Its value is `digits` × 10^`exponent`, exactly. */
interface Numeral {
  value: number;
  /** With no zero at either end, and so empty for 0. */
  digits: string;
  exponent: number;
  beforePoint: string;
  afterPoint: string;
  /** It has neither a point nor an exponent. */
  isWhole: boolean;
}

/** The `tolerance` is absolute and relative. */
export function isCloseDouble(expected: number, actual: number, tolerance?: number): boolean {
  const gap = Math.abs(expected - actual);
  const areWhole = [expected, actual].every(
    (each) => Number.isInteger(each) && Math.abs(each) < EXACT_WHOLE_DOUBLES,
  );
  if (areWhole && tolerance === undefined) return gap === 0;
  const isWithin = gap <= (tolerance ?? DEFAULT_TOLERANCE) * Math.max(1, Math.abs(expected));
  return Number.isFinite(expected) && isWithin && (tolerance !== undefined || hasThreeDigits(expected, gap));
}

/** Java prints 2.0 and 1.0E7 where JavaScript prints 2 and 10000000. */
export function isSamePrintedNumber(expected: string, actual: string, tolerance?: number): boolean {
  const [due, found] = [expected, actual].map(numeralOf);
  return hasSameValue(due, found, tolerance) && !formatProblem(due, found, tolerance);
}

/** A sentence on why two printed numbers differ, where they might seem not to. */
export function explainPrintedNumbers(
  expected: string,
  actual: string,
  tolerance?: number,
): string | undefined {
  const [due, found] = [expected, actual].map(numeralOf);
  if (hasSameValue(due, found, tolerance))
    return `The value is right, but ${formatProblem(due, found, tolerance)}.`;
  const hasLostDigits = isBeyondDoubles(due) && isCloseDouble(due.value, found.value);
  return hasLostDigits ? "Every digit must be right, and a double holds only about 16." : undefined;
}

function hasSameValue(due: Numeral, found: Numeral, tolerance: number | undefined): boolean {
  const hasSameDigits = due.digits === found.digits && due.exponent === found.exponent;
  if (hasSameDigits && Math.sign(due.value) === Math.sign(found.value)) return true;
  if ((due.isWhole && found.isWhole) || isBeyondDoubles(due) || !Number.isFinite(due.value)) return false;

  const gap = Math.abs(due.value - found.value);
  // The tolerance is for rounding to some places, so only this part grows with the number.
  const error = Math.min(
    DEFAULT_TOLERANCE * Math.abs(due.value),
    due.isWhole ? MOST_ERROR_IN_WHOLE_NUMBER : Infinity,
  );
  if (tolerance !== undefined) return gap <= tolerance + error;
  if (due.digits.length > MOST_DIGITS_OF_A_DOUBLE) return false;
  return (
    gap <= DEFAULT_TOLERANCE + Math.min(error, errorShownBy(due, found)) && hasThreeDigits(due.value, gap)
  );
}

/** 12345678.92 is within a billionth of 12345678.91, and is a cent too much. So the digits decide what is an error. */
function errorShownBy(due: Numeral, found: Numeral): number {
  const isUnrounded = ({ digits }: Numeral): boolean => digits.length >= DIGITS_OF_A_DOUBLE;
  const isAmount = due.afterPoint.length === 2;
  if (isUnrounded(due) && !isAmount) return Infinity;
  return isUnrounded(found) ? ROUNDING_ERROR * Math.abs(due.value) : 0;
}

/** No language prints the zeros of 12:05 or $2.50 unless it is asked to. */
function formatProblem(due: Numeral, found: Numeral, tolerance: number | undefined): string | undefined {
  const isPadded = [due, found].some(({ beforePoint }) => /^0\d/.test(beforePoint));
  if (isPadded && due.beforePoint.length !== found.beforePoint.length)
    return "the zeros at its start count too";
  const places = due.afterPoint.length;
  const fixesPlaces = tolerance === undefined && places > 1 && due.afterPoint.endsWith("0");
  if (fixesPlaces && found.afterPoint.length !== places) return `it must have ${places} decimal places`;
  return undefined;
}

/** Whether the gap is at most half a unit of the third significant digit. */
function hasThreeDigits(expected: number, gap: number): boolean {
  const size = Math.abs(expected);
  return size <= NEARLY_ZERO || gap <= 0.005 * 10 ** Math.floor(Math.log10(size));
}

function isBeyondDoubles({ isWhole, value }: Numeral): boolean {
  return isWhole && !Number.isSafeInteger(value);
}

function numeralOf(text: string): Numeral {
  const [mantissa, power = "0"] = text.replace(/^-/, "").split(/e/i);
  const [beforePoint, afterPoint = ""] = mantissa.split(".");
  const unpadded = (beforePoint + afterPoint).replace(/^0+/, "");
  // The lookbehind keeps this linear, however many zeros a student prints.
  const digits = unpadded.replace(/(?<!0)0+$/, "");
  const exponent = digits === "" ? 0 : Number(power) - afterPoint.length + unpadded.length - digits.length;
  return { value: Number(text), digits, exponent, beforePoint, afterPoint, isWhole: !/[.e]/i.test(text) };
}
