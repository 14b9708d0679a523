// What each `spacing` accepts, and how numbers are compared when it is not "exact".

import * as fc from "fast-check";
import { findTextDifference } from "./match-text";

const seeded = { seed: 1, numRuns: 500 };

const differenceOf = (expected: string, printed: string, tolerance?: number) =>
  findTextDifference(expected, printed, { spacing: "lines", tolerance });
const agree = (expected: string, printed: string, tolerance?: number) =>
  !differenceOf(expected, printed, tolerance);

test.each([
  ["Total: 2\n", "Total: 2\r\n\r\n", "exact lines words"],
  ["Total: 2\nBye", "Total:2  \n\n\tBye", "lines words"],
  ["Name? Hello", "Name?\nHello", "words"],
  ["2 10000000 0 -0.5", "2.0 1.0E7 -0.0 -0.50", "lines words"],
  ["0.3", "0.30000000000000004", "lines words"],
  ["1-100", "1 - 100", "lines words"],
  ["0.3", "0.31", ""],
  ["12:05", "12:5", ""],
  ["1 2", "12", ""],
  ["is -5", "is 5", ""],
  ["no way", "noway", ""],
  ["Right!", "right!", ""],
  ["Right!", "Right", ""],
  ["a b", "a\u00a0b", ""],
  ["Right!", "Right!\ndebug", ""],
])("%j and %j agree under: %s", (expected, printed, spacings) => {
  const agreeing = ["exact", "lines", "words"].filter(
    (spacing) => !findTextDifference(expected, printed, { spacing }),
  );
  expect(agreeing.join(" ")).toBe(spacings);
});

const FACTORIAL = "265252859812191058636308480000000";

test.each([
  ["2.0", "2"],
  ["2.5", "2.50"],
  ["0.5", ".5"],
  ["-.50", "-0.50"],
  ["1000", "1e3"],
  ["1.0E10", "10000000000"],
  ["1e+21", "1.0E21"],
  ["6.67e-11", "6.674E-11"],
  ["0", "-0"],
  ["-0.00", "0.00"],
  ["1.2246467991473532e-16", "0"],
  ["100", "100.00000000000001"],
  ["10000000000", "10000000000.000002"],
  ["123456789.1", "1.2345678910000001E8"],
  ["2.6525285981219103E32", "2.652528598121911e+32"],
  ["2432902008176640000", "2.43290200817664E18"],
  ["It is 2.0.", "It is 2."],
  ["(2.0), [1.0,3.0]: $4.0 50.0%", "(2), [1,3]: $4 50%"],
  ["5.0cm 1.0E7km 2.0m2 3.0x4.0", "5cm 10000000km 2m2 3x4"],
  ["面积是2.0平方米", "面积是2平方米"],
  ["1,000.0", "1,000"],
  ["12:05.0", "12:05"],
  ["Wait... 5", "Wait...5"],
  ["Type a number. 5", "Type a number.5"],
  ["Total 2", "Total2"],
])("%j may be printed as %j", (expected, printed) => expect(differenceOf(expected, printed)).toBeUndefined());

test.each([
  ["3.10.2024", "3.1.2024"],
  ["3.1.2024", "3.10.2024"],
  ["on 3.1.2024.", "on 3.10.2024."],
  ["192.168.1.1", "192.168.1.10"],
  ["10.0.0.1:80", "10.0.1:80"],
  ["1.2.3-beta", "1.20.3-beta"],
  ["v1.1", "v1.10"],
  ["3.1.x", "3.10.x"],
  ["run_1.0", "run_1"],
  ["#12e3ff", "#12000ff"],
  ["007", "7.0"],
  ["7", "007"],
  ["12:05.5", "12:5.5"],
  ["1,050.5", "1,50.5"],
  ["1,000", "1000"],
  ["+5", "5"],
  ["-2.5", "2.5"],
  ["50%", "0.5"],
  ["$2.50", "$2.5"],
  ["$2.50", "$2.500"],
  ["2.00kg", "2kg"],
  ["0.00", "0"],
  ["6.70e-11", "6.7e-11"],
  ["6.67e-11", "0.0"],
  ["6.67e-11", "6.68e-11"],
  ["6.67e-11", "-6.67e-11"],
  ["12345678.91", "12345678.92"],
  ["12345678.91", "12345678.920000002"],
  ["12345678901234.56", "12345678909999.99"],
  ["3.14159265358979323846", "3.14159265399999999999"],
  ["1.0E10", "10000000001"],
  ["1000000000000001", "1.000000000000002E15"],
  ["9007199254740993", "9007199254740992.0"],
  [FACTORIAL, "2.6525285981219107E32"],
  ["1e999", "1e9999"],
])("%j may not be printed as %j", (expected, printed) => expect(agree(expected, printed)).toBe(false));

test.each([
  ["$2.50", "$2.5", 0.005, true],
  ["$2.50", "$2.5", 0, true],
  ["6.67e-11", "0.0", 1e-9, true],
  ["2.125", "2.13", 0.005, true],
  ["5", "5.004", 0.005, true],
  ["0.3", "0.30000000000000004", 0, true],
  ["1000.25", "1000.26", 0.005, false],
  ["5", "6", 1, false],
  ["3.10.2024", "3.1.2024", 1, false],
  ["10000000000", "1.0000000001E10", 0.005, false],
  [FACTORIAL, "2.6525285981219103E32", 0, false],
])("%j and %j under a tolerance of %d agree: %s", (expected, printed, tolerance, verdict) =>
  expect(agree(expected, printed, tolerance)).toBe(verdict),
);

test.each([
  [
    "é $2.50",
    "é $2.5",
    3,
    '"2.50", but prints "2.5". The value is right, but it must have 2 decimal places.',
  ],
  ["12:05", "12:5", 3, '"05", but prints "5". The value is right, but the leading zeros must match too.'],
  ["on 3.10.2024", "on 3.1.2024", 3, 'it should print "3.10.2024", but prints "3.1.2024".'],
  [FACTORIAL, "2.6525285981219103E32", 0, "Every digit must be right, and a double holds only about 16."],
  [`= ${"1".repeat(70)}2`, `= ${"1".repeat(70)}3`, 72, "They first differ at character 71."],
])("the difference between %j and %j is pointed at and explained", (expected, printed, column, words) => {
  const mark = { line: 0, column };
  expect(differenceOf(expected, printed)).toEqual({
    marks: { expected: mark, actual: mark },
    description: expect.stringContaining(words),
  });
});

test("a double is the same in each of its spellings, amid any punctuation", () => {
  const inJava = (value: number) =>
    value
      .toExponential()
      .replace(/^(-?\d)e/, "$1.0e")
      .replace(/e\+?/, "E");
  const around = fc.constantFrom("#", "(#)", "It is #.", "$#,", "x=#;", "#%", "#kg", '"#"');
  // Past 2^53 JavaScript pads a double with zeros, which Java's spelling of it implies too.
  const doubles = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(doubles, around, (value, text) => {
      const [plain, other] = [String(value), inJava(value)].map((number) => text.replace("#", number));
      expect([agree(plain, other), agree(other, plain)]).toEqual([true, true]);
    }),
    seeded,
  );
});

test("a whole number of any size differs from its neighbour, however that is spelt", () => {
  const sizes = fc.nat(60).chain((digits) => fc.bigInt(0n, 10n ** BigInt(digits)));
  fc.assert(
    fc.property(sizes, fc.constantFrom("", ".0", "e0"), (whole, ending) => {
      expect(agree(`${whole}`, `${whole}${ending}`)).toBe(true);
      expect(agree(`${whole}`, `${whole + 1n}${ending}`)).toBe(false);
    }),
    seeded,
  );
});

test("dotted numbers agree only if they are the same text", () => {
  const dotted = (minLength: number) =>
    fc
      .array(fc.constantFrom("0", "1", "10", "01"), { minLength, maxLength: 4 })
      .map((parts) => parts.join("."));
  fc.assert(
    fc.property(dotted(3), dotted(1), (one, other) => {
      expect([agree(one, other), agree(other, one)]).toEqual([one === other, one === other]);
    }),
    seeded,
  );
});
