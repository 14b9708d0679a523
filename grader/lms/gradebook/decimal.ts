/** A number, and how the sheet writes it. */
export interface Decimal {
  value: number;
  places: number;
  mark?: string;
}

const PLAIN = /^(-?\d+)(?:([.,])(\d+))?$/;
const GROUPED = /^(-?\d{1,3}(?:[.,'’\s]\d{3})+)(?:([.,])(\d{1,2}))?$/;

/** Either mark is read. 1,000 is one: a caller for whom it may be a thousand asks `isAmbiguous`. */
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

/** Canvas and Moodle both take a point in any language, so that is the mark where the sheet shows none. */
export function markIn(texts: readonly string[]): string {
  const telling = texts.find((text) => readDecimal(text)?.mark && !isAmbiguous(text));
  return readDecimal(telling ?? "")?.mark ?? ".";
}

/** To a hundredth. Only full marks give the maximum. */
export function scale(score: number, maxScore: number, maximum: number): number {
  if (score === maxScore) return maximum;
  const rounded = Math.round(hundredths((score / maxScore) * maximum));
  return score < maxScore
    ? Math.min(rounded, Math.ceil(hundredths(maximum)) - 1) / 100
    : Math.max(rounded / 100, maximum);
}

/** With as many decimals as the maximum shows, up to two, and any more that the value needs. */
export function writeDecimal(value: number, maximum: Decimal, mark: string): string {
  const needed = String(value).split(".")[1]?.length ?? 0;
  return value.toFixed(Math.max(needed, Math.min(maximum.places, 2))).replace(".", mark);
}

/** Without the noise of binary fractions, in which 1.005 lies below the half. */
function hundredths(value: number): number {
  return Number((value * 100).toPrecision(12));
}
