import * as fc from "fast-check";
import { dateOrderOf, daysBegun, isZone, readDeadline, readTime, writeTime } from "./time";

const CHICAGO = "America/Chicago";
const utc = (time) => new Date(time).toISOString();

test.each([
  "2026-03-17 23:05",
  "2026-03-17T23:05:00",
  " 2026/3/17  23:05:00.000 ",
  "17.03.2026 23:05",
  "17/03/2026 23:05",
  "3/17/26 11:05\u202fPM",
  "17-Mar-26 11:05 p.m.",
  "March 17th, 2026 at 11:05pm",
  "Tuesday, 17 march 2026, 11:05 PM",
  "2026-03-18t04:05:00z",
  "2026-03-18 04:05:00.000000000 Z",
  "2026-03-18 04:05 UTC",
  "2026-03-17 21:05:00 -0700",
  "2026-03-18T09:35+05:30",
  "2026-03-18 05:05 GMT+1",
  "2026-03-18 05:05 Europe/Berlin",
])("%j is the same time", (text) => {
  expect(utc(readTime(text, CHICAGO))).toBe("2026-03-18T04:05:00.000Z");
});

test.each([
  ["2026-03-17 12:30 AM", "2026-03-17T00:30:00.000Z"],
  ["2026-03-17 12:30 PM", "2026-03-17T12:30:00.000Z"],
  ["2026-03-17 24:00", "2026-03-18T00:00:00.000Z"],
  ["3/3/2026 1:02:03.4", "2026-03-03T01:02:03.400Z"],
])("%s is %s", (text, due) => expect(utc(readTime(text, "UTC"))).toBe(due));

test.each([
  ["2026-03-17", "not a date with a time of day"],
  ["46098.96", "not a date with a time of day"],
  ["2026-02-30 10:00", "not a date"],
  ["2026-03-17 25:00", "not a time of day"],
  ["3/8/2026 10:00", "the day or the month first"],
  ["2026-03-17 10:00 CST", "does not identify a single time zone"],
  ["2026-03-08 02:30", "the clocks skip it"],
  ["2026-11-01 01:30", "Add -05:00 or -06:00"],
])("%s is refused", (text, paragraphs) => expect(() => readTime(text, CHICAGO)).toThrow(paragraphs));

test.each([
  ["2026-03-07 23:59", "23:59:59.999"],
  ["7 March 2026, 11:59 PM", "23:59:59.999"],
  ["2026-03-07T23:59Z", "23:59:59.999"],
  ["2026-03-07 23:59:00", "23:59:00.000"],
  ["2026-03-07 11:59", "11:59:00.000"],
  ["2026-03-07 17:00", "17:00:00.000"],
  ["2026-03-07 17:59 -06:00", "23:59:00.000"],
])("the deadline %s is %s", (text, due) => expect(utc(readDeadline(text, "UTC"))).toBe(`2026-03-07T${due}Z`));

test("a time with no zone needs the course's", () => {
  expect(() => readTime("2026-03-17 10:00", undefined)).toThrow("--timezone");
});

test("one date of a file shows the order of the others, unless another contradicts it", () => {
  const order = dateOrderOf(["3/8/2026 10:00", "25/8/2026 10:00"]);
  expect(utc(readTime("3/8/2026 10:00", "UTC", order))).toBe("2026-08-03T10:00:00.000Z");
  expect(dateOrderOf(["8/25/2026 10:00", "25/8/2026 10:00"])).toBeUndefined();
});

test("a day late ends at the deadline's time of day, across a change of the clocks", () => {
  const days = (from, to) => daysBegun(readTime(from, CHICAGO), readTime(to, CHICAGO), CHICAGO);
  expect(
    ["03-07 17:00:01", "03-08 17:00", "03-08 17:00:01"].map((to) => days("2026-03-07 17:00", `2026-${to}`)),
  ).toEqual([1, 1, 2]);
  expect(["11-01 17:00", "11-01 17:00:01"].map((to) => days("2026-10-31 17:00", `2026-${to}`))).toEqual([
    1, 2,
  ]);
});

test("what is written is read back", () => {
  const zones = fc.constantFrom("UTC", CHICAGO, "Asia/Kathmandu", "Australia/Lord_Howe");
  const property = fc.property(
    fc.integer({ min: 1.7e12, max: 1.9e12 }),
    zones,
    (time, zone) => readTime(writeTime(time, zone), undefined) === time,
  );
  fc.assert(property, { seed: 1 });
});

test("a zone has its full name, since an abbreviation may be another place's", () => {
  expect([CHICAGO, "utc", "BST", "EST", "+01:00", "Mars/Olympus"].filter(isZone)).toEqual([CHICAGO, "utc"]);
});
