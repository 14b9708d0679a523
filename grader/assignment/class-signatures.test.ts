// What an author is told about a required class that the manifest gets wrong.

import path from "node:path";
import { grade } from "../testing/command";
import { courseWith } from "../testing/workspace";

const WRONG: Record<string, [signatures: string[], message: RegExp]> = {
  "no constructor": [
    ["int next()"],
    /"int next\(\)" is not static, so Counter needs a constructor, such as "Counter\(\)"/,
  ],
  "a constructor of another name": [
    ["Tally(int start)"],
    /"Tally\(int start\)" is not a signature: .*"Counter\(int capacity\)"/s,
  ],
  "a constructor with a result": [
    ["void Counter(int start)"],
    /A constructor has no result type: write "Counter\(int start\)"/,
  ],
  "one method twice": [
    ["Counter()", "void add(int a)", "void add(Integer b)"],
    /Counter.add\(int\) is declared twice/,
  ],
  "a class that is not required": [["Counter()", "Tally copy()"], /"Tally copy\(\)" is not a signature/],
  "a type that checks cannot carry": [["Counter()", "Thread worker()"], /Thread is not a type/],
  "a parameter with no name": [["Counter()", "void add(int a, int)"], /is not a signature/],
  "an unknown parent": [["Counter()", "class Counter extends Tally"], /Tally is not a class or an interface/],
  "a class that extends itself": [["class Counter extends Counter"], /Counter inherits from itself/],
  "a class of another name": [["class Tally"], /"class Tally" does not declare Counter/],
  "an enum that is not provided": [
    ["enum Counter { ONE }"],
    /put a file named Counter in the "provided" folder/,
  ],
  "an abstract class's constructor": [
    ["abstract class Counter", "Counter()"],
    /cannot make an object of an abstract/,
  ],
  "an abstract method in a plain class": [
    ["Counter()", "abstract int next()"],
    /needs the line "abstract class/,
  ],
};

test.each(Object.keys(WRONG))("%s", async (name) => {
  const [signatures, message] = WRONG[name];
  const modules = { Counter: Object.fromEntries(signatures.map((text) => [text, "Counts."])) };
  const course = courseWith({
    "specs/numbers/assignment.json": JSON.stringify({ schemaVersion: 1, name: "numbers", modules }, null, 2),
  });
  const { code, stderr } = await grade([path.join(course, "reference/numbers"), "--assignment", course]);
  expect(code).toBe(2);
  // The last signature is the wrong one, and the first is on line 6.
  expect(stderr).toContain(`assignment.json:${5 + signatures.length}`);
  expect(stderr.replace(/\s+/g, " ")).toMatch(message);
});
