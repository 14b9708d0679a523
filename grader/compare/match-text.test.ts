import * as fc from "fast-check";
import { findTextDifference, type TextOptions } from "./match-text";

const difference = (expected: string, actual: string, options: TextOptions) =>
  findTextDifference(expected, actual, { spacing: "lines", ...options })?.description;

test.each<[TextOptions, string, string, string | undefined]>([
  [{ ignoreCase: true }, "Été 1", "éTÉ 1.0", undefined],
  [{ ignoreCase: true, spacing: "exact" }, "a b", "A  B", 'in line 1 it should print "b", but prints " ".'],
  [{ lastLines: 1 }, "prompt\nsum 3", "a\nb\nsum 3\n\n", undefined],
  [{ lastLines: 1, spacing: "exact" }, "sum 3", "a\nsum 3", undefined],
  [{ lastLines: 2 }, "a\nsum 3", "x\ny\na\nsum 4", 'in line 4 it should print "3", but prints "4".'],
  [{ contains: true }, "low\nhigh", "Guess: low!\nagain\nhigh, bye", undefined],
  [
    { contains: true },
    "low\nhigh",
    "high\nlow\nbye",
    'it should print "high" in or after line 3, but does not.',
  ],
  [{ contains: true }, "sum is 5", "the sum is 15", 'in line 1 it should print "5", but prints "15".'],
  [{ contains: true }, "a\na", "a", 'it should print "a" next, but does not.'],
  [{ anyText: "*" }, "*\n*Too low\nBye", "Too low\nBye", undefined],
  [{ anyText: "*" }, "*\n*Too low\nBye", "Hi\nthere\n> Too low\nBye", undefined],
  [
    { anyText: "*" },
    "*Too low",
    "Too low\nToo high",
    'it should stop, but in line 2 it goes on to print "Too high".',
  ],
  [{ anyText: "*" }, "Hi *", "Oh Hi you", 'in line 1 it should print "Hi", but prints "Oh".'],
  [{ anyText: ["😀 Name?"], spacing: "exact" }, "😀 Name? Hi  Al", "Who: Hi  Al", undefined],
  [{ pattern: "\\d+(\\.\\d+)?" }, "Area: 2.0 of 3", "2\nout of\n3 it is", undefined],
  [
    { pattern: /low|high/ },
    "too low",
    "too low, too high",
    'it should stop, but in line 1 it goes on to print "high".',
  ],
  [{ regex: true }, "^n=\\d+$\r\n", "a\nn=12 \r\n", undefined],
  [{ regex: true }, ".*n=\\d ", "a n=1", undefined],
  [{ anyText: "your guess:", ignoreCase: true }, "Your Guess: low", "? low", undefined],
  [{ regex: true }, "n=\\d", "n=x", 'what it prints should match the pattern "n=\\\\d", but does not.'],
])("%j: %j and %j", (options, expected, actual, description) => {
  expect(difference(expected, actual, options)).toBe(description);
});

test("anyText agrees with a regular expression over words", () => {
  const words = (...choices: string[]) => fc.array(fc.constantFrom(...choices), { maxLength: 7 });
  fc.assert(
    fc.property(words("a", "b", "*"), words("a", "b"), (expected, actual) => {
      const matches = new RegExp(`^${expected.join("").replaceAll("*", ".*")}$`).test(actual.join(""));
      expect(
        difference(expected.join(" "), actual.join(" "), { anyText: "*", spacing: "words" }) === undefined,
      ).toBe(matches);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
