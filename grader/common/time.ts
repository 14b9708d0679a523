// Parses times as people and spreadsheets write them, independently of this machine's time zone and locale.

import { DateTime, FixedOffsetZone, IANAZone, type Zone } from "luxon";
import { quote } from "./words";

/** A time that cannot be parsed. The caller prefixes the message with where the time was found. */
export class InvalidTime extends Error {}

/** How to read an ambiguous date such as 3/8/2026. */
export type DateOrder = "day first" | "month first";

const EXAMPLE = "2026-03-08 23:59";
const CLOCK =
  /^(?<day>.+?)(?:T|,? +(?:at +)?)(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)? *(?:(?<half>[ap])\.?m\.?)? *(?<ending>.*)$/i;
const OFFSET = /^(?:(?:UTC|GMT|Z)|(?:UTC|GMT)? *([+-])(\d\d?)(?::?(\d\d))?)$/i;
const YEAR_LAST = /^(\d\d?)([/-])(\d\d?)\2(\d\d|\d{4})\b/;

const DATE_FORMATS = [
  ...["yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "d.M.yyyy", "d.M.yy"],
  ...["MMM", "MMMM"].flatMap((month) => [
    `d ${month} yyyy`,
    `${month} d yyyy`,
    `d-${month}-yyyy`,
    `d-${month}-yy`,
  ]),
];

/** Rejects abbreviations, even those the system knows: its BST is Bangladesh's, and its EST has no daylight saving. */
export function isZone(name: string): boolean {
  return /\/|^(UTC|GMT)$/i.test(name) && IANAZone.isValidZone(name);
}

/** Returns milliseconds since the epoch. `zone` applies if the text names none. */
export function readTime(text: string, zone: string | undefined, order?: DateOrder): number {
  const { day, hour, minute, second = "0", fraction = "", half, ending } = partsOf(text);
  const bad = (problem: string): InvalidTime => new InvalidTime(`${quote(text)} ${problem}`);
  const date = day === undefined ? undefined : dateIn(day, order, bad);
  if (!date) throw bad(`is not a date with a time of day, such as ${EXAMPLE}.`);

  const where = ending ? zoneIn(ending) : zone;
  if (ending && !where)
    throw bad(
      `ends in ${ending}, which does not identify a single time zone. Write an offset, such as -05:00.`,
    );
  if (!where)
    throw bad(
      'has no time zone, and the course has none. Give --timezone, such as America/Chicago, or "timezone" in the manifest\'s policy.',
    );

  const hours = hoursOf(hour, half);
  const clock = {
    hour: hours,
    minute: Number(minute),
    second: Number(second),
    millisecond: Number(fraction.padEnd(3, "0").slice(0, 3)),
  };
  const time = DateTime.fromObject(
    { year: date.year, month: date.month, day: date.day, ...clock },
    { zone: where },
  );
  if (!time.isValid || (half && Number(hour) > 12)) throw bad("is not a time of day.");
  if (time.hour !== hours % 24 || time.minute !== clock.minute)
    throw bad(`never happens in ${time.zoneName}: the clocks skip it.`);
  if (time.getPossibleOffsets().length > 1) {
    const offsets = time.getPossibleOffsets().map((each) => each.toFormat("ZZ"));
    throw bad(`happens twice in ${time.zoneName}, as the clocks go back. Add ${offsets.join(" or ")}.`);
  }
  return time.toMillis();
}

/** Like `readTime`, but 23:59 with no seconds means the end of that day. */
export function readDeadline(text: string, zone: string | undefined): number {
  const time = readTime(text, zone);
  const { hour, minute, second, half } = partsOf(text);
  const isLastMinute = hoursOf(hour, half) === 23 && minute === "59" && second === undefined;
  return isLastMinute ? time + 59_999 : time;
}

/** The order implied by unambiguous dates such as 25/12/2026, unless they contradict each other. */
export function dateOrderOf(texts: readonly string[]): DateOrder | undefined {
  const proven = new Set(texts.flatMap((text) => orderProvenBy(text.trim()) ?? []));
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** ISO 8601, with the zone's offset. */
export function writeTime(time: number, zone = "UTC"): string {
  return DateTime.fromMillis(time, { zone }).toISO({ suppressMilliseconds: true })!;
}

/** Days since `start`, rounded up. A day ends at the same time of day, even across a daylight saving change. */
export function daysBegun(start: number, end: number, zone = "UTC"): number {
  return Math.ceil(
    DateTime.fromMillis(end, { zone }).diff(DateTime.fromMillis(start, { zone }), "days").days,
  );
}

function partsOf(text: string): Record<string, string | undefined> {
  return CLOCK.exec(text.normalize("NFKC").trim().replace(/\s/g, " "))?.groups ?? {};
}

function hoursOf(hour: string | undefined, half: string | undefined): number {
  return half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
}

function orderProvenBy(text: string): DateOrder | undefined {
  const [, first, , second] = YEAR_LAST.exec(text) ?? [];
  return Number(first) > 12 ? "day first" : Number(second) > 12 ? "month first" : undefined;
}

function dateIn(
  text: string,
  given: DateOrder | undefined,
  bad: (problem: string) => InvalidTime,
): DateTime | undefined {
  const [, first, separator, second] = YEAR_LAST.exec(text) ?? [];
  const order = orderProvenBy(text) ?? given;
  if (first && !order && Number(first) !== Number(second))
    throw bad(`could have the day or the month first. Write the year first, as in ${EXAMPLE}.`);
  const dayAndMonth = (order === "day first" ? ["d", "M"] : ["M", "d"]).join(separator);
  const formats = first ? ["yyyy", "yy"].map((year) => dayAndMonth + separator + year) : DATE_FORMATS;
  const bare = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +|,|(?<=\d)(st|nd|rd|th)\b/gi, "")
    .replace(/ +/g, " ");
  for (const format of formats) {
    const date = DateTime.fromFormat(bare, format, {
      zone: "UTC",
      locale: "en-US",
      numberingSystem: "latn",
      outputCalendar: "gregory",
    });
    if (date.isValid) return date;
  }
  return undefined;
}

function zoneIn(text: string): Zone | undefined {
  if (text.includes("/")) return isZone(text) ? IANAZone.create(text) : undefined;
  const match = OFFSET.exec(text);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return FixedOffsetZone.instance((sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)));
}
