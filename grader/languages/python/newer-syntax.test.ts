import { loadParser } from "../../syntax/parse";
import { newerFeatureAt } from "./newer-syntax";

beforeAll(loadParser);

const neededFor = (text: string, line: number, minorVersion = 10) =>
  newerFeatureAt({ path: "Main.py", text }, line, minorVersion)?.since;

test.each([
  ['print(f"{ages["Al"]}")', 1, 12],
  ["print(f\"{'\\n'.join(names)}\")", 1, 12],
  ['print(f"{1 +\n 2}")', 1, 12],
  ["def first[T](items: list[T]) -> T:\n    return items[0]", 1, 12],
  ["class Box[T]: pass", 1, 12],
  ["type Row = list[int]", 1, 12],
  ["try: pass\nexcept* OSError: pass", 2, 11],
  ["try: pass\nexcept KeyError, OSError: pass", 2, 14],
])("%j needs a newer Python", (text, line, since) => {
  expect([neededFor(text, line, since - 1), neededFor(text, line, since)]).toEqual([since, undefined]);
});

test.each([
  ["print(f\"{ages['Al']}\\n\")", 1],
  ['print(f"""{ages["Al"]}""")', 1],
  ["def first(items: list[int]) -> list[int]: pass", 1],
  ["try: pass\nexcept (KeyError, OSError): pass", 2],
  // The error is elsewhere.
  ['print "Hi"\nprint(f"{ages["Al"]}")', 1],
  ["def first[T](items):\n    print 'Hi'", 2],
  ['print(f"{ages["Al"]}")\ndef broken(:\n  )) pass', 1],
])("%j is the student's own mistake", (text, line) => {
  expect(neededFor(text, line)).toBeUndefined();
});
