/** A number, and how the sheet formats it. */
export interface Decimal {
  value: number;
  places: number;
  mark?: string;
}

const PLAIN = /^(-?\d+)(?:([.,])(\d+))?$/;
const GROUPED = /^(-?\d{1,3}(?:[.,'’\s]\d{3})+)(?:([.,])(\d{1,2}))?$/;

/** Accepts a decimal point or comma. 1,000 is read as one, so check `isAmbiguous` where it could mean a thousand. */
export function readDecimal(text: string): Decimal | undefined {
  const plain = text.normalize("NFKC");
  const [, whole, mark, fraction = ""] = PLAIN.exec(plain) ?? GROUPED.exec(plain) ?? [];
  if (whole === undefined) return undefined;
  return { value: Number(`${whole.replace(/[^-\d]/g, "")}.${fraction}`), places: fraction.length, mark };
}

export function isAmbiguous(text: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(text.normalize("NFKC"));
}

export function readMaximum(text: string): Decimal | undefined {
  const decimal = readDecimal(text);
  return decimal && decimal.value > 0 ? decimal : undefined;
}

/** The sheet's decimal mark. The default is a point, which Canvas and Moodle accept in any language. */
export function markIn(texts: readonly string[]): string {
  const telling = texts.find((text) => readDecimal(text)?.mark && !isAmbiguous(text));
  return readDecimal(telling ?? "")?.mark ?? ".";
}

/** Scales a score to the sheet's maximum, rounded to a hundredth. Only full marks give the maximum. */
export function scale(score: number, maxScore: number, maximum: number): number {
  if (score === maxScore) return maximum;
  const rounded = Math.round(hundredths((score / maxScore) * maximum));
  return score < maxScore
    ? Math.min(rounded, Math.ceil(hundredths(maximum)) - 1) / 100
    : Math.max(rounded / 100, maximum);
}

/** Uses as many decimals as the maximum has, up to two, or more if the value needs them. */
export function writeDecimal(value: number, maximum: Decimal, mark: string): string {
  const needed = String(value).split(".")[1]?.length ?? 0;
  return value.toFixed(Math.max(needed, Math.min(maximum.places, 2))).replace(".", mark);
}

/** Rounds away floating-point error, which would make 1.005 round down. */
function hundredths(value: number): number {
  return Number((value * 100).toPrecision(12));
}
