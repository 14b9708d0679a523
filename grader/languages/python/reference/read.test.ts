import { checkOf, failedIds, grade, gradeClass } from "../../../testing/command";
import { changed, courseFrom } from "../../../testing/from-solution";
import { makeKit, searchIn } from "../../../testing/kit";
import { testWithPython } from "../../../testing/python";
import { inFolders } from "../../../testing/workspace";

const FUNCTIONS = `def ends(values: list[int]) -> tuple[int, int] | None:
    return (values[0], values[-1]) if values else None

def distinct(words: list[str]) -> set[str]:
    return set(words)

def lengths(words: list[str]) -> dict[str, int]:
    return {word: len(word) for word in words}

def is_even(n: int) -> bool:
    return n % 2 == 0

def parity(n: int) -> int:
    return n % 2

def big(n: int) -> int:
    return 3 ** 90 + n

def greet(name: str, mark: str = "!", word: str = "Hi") -> str:
    return word + name + mark
`;
const functions = (...changes: [string, string][]) => ({ "solution.py": changed(FUNCTIONS, ...changes) });

testWithPython("hints give the types, and each of Python's own kinds of value counts", async () => {
  const course = await courseFrom(functions());
  const wrong = {
    list: [functions(["(values[0], values[-1])", "[values[0], values[-1]]"]), "ends"],
    noSet: [functions(["set(words)", "list(set(words))"]), "distinct"],
    one: [functions(["n % 2 == 0", "1 - n % 2"]), "is_even"],
    bool: [functions(["return n % 2\n", "return n % 2 == 1\n"]), "parity"],
    rounded: [functions(["3 ** 90", "int(3.0 ** 90)"]), "big"],
    otherDefault: [functions(['"!"', '"?"']), "greet"],
    alwaysEqual: [
      functions(["return n % 2\n", 'return type("A", (int,), {"__eq__": lambda a, b: True})(7)\n']),
      "parity",
    ],
  } as const;
  const { of } = await course.grade({
    right: functions(
      ["def is_even", "def isEven"],
      ["def parity", "is_even = isEven(4)\ndef parity"],
      ['"Hi")', '"Hi", extra=0)'],
      ["{word: len(word) for word in words}", "{w: len(w) for w in reversed(words)}"],
    ),
    ...Object.fromEntries(Object.entries(wrong).map(([id, [files]]) => [id, files])),
  });
  expect([of("right").status, failedIds(of("right"))]).toEqual(["graded", []]);
  expect(Object.keys(wrong).map((id) => [id, ...failedIds(of(id))])).toEqual(
    Object.entries(wrong).map(([id, [, check]]) => [id, check]),
  );
  expect(checkOf(of("one"), "is_even").message).toMatch(/is_even\(0\).*True.*1/s);

  const { kit } = await makeKit(["lab"], { cwd: course.folder });
  expect(searchIn(kit)("3 ** 90")).toEqual([]);
  const checked = await gradeClass(inFolders({ ada: functions() }), ["--assignment", kit]);
  expect([checked.of("ada").status, failedIds(checked.of("ada"))]).toEqual(["graded", []]);
});

const CLASSES = `from dataclasses import dataclass
from enum import Enum

class Size(Enum):
    SMALL = 1
    LARGE = 2

@dataclass
class Point:
    x: int
    y: int

class Bag:
    def __init__(self) -> None:
        self._items: list[int] = []
    def add(self, item: int) -> None:
        self._items.append(item)
    @property
    def size_class(self) -> Size:
        return Size.LARGE if len(self._items) > 2 else Size.SMALL
    def __len__(self) -> int:
        return len(self._items)
    def __str__(self) -> str:
        return f"Bag of {self._items}"
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bag) and self._items == other._items
`;

testWithPython("classes are checked through their properties and special methods", async () => {
  const classes = (...changes: [string, string][]) => ({ "bags.py": changed(CLASSES, ...changes) });
  const course = await courseFrom(classes());
  const wrong = {
    property: classes(["> 2", "> 3"]),
    length: classes(["return len(self._items)\n", "return len(set(self._items))\n"]),
    otherName: classes(["__str__", "to_string"]),
    text: classes(["Bag of", "Bag:"]),
    equal: classes([" and self._items == other._items", ""]),
  };
  const { of } = await course.grade({
    right: classes(["__str__", "__repr__"]),
    noEquals: classes(["@dataclass", "@dataclass(eq=False)"]),
    ...wrong,
  });
  expect([of("right").status, failedIds(of("right"))]).toEqual(["graded", []]);
  expect(failedIds(of("noEquals"))).toContain("Point");
  expect(Object.keys(wrong).map((id) => failedIds(of(id)))).toEqual(Array(5).fill(["Bag"]));
});

testWithPython("init requires nothing that the reference does by accident", async () => {
  const course = await courseFrom({
    "solution.py": `TABLE = {1: 2}
def emptied(values: list[int]) -> list[int]:
    return [values.pop() for _ in range(len(values))]
def digits(value: int, base: int) -> int:
    if base == 1 and value > 0:
        for _ in range(10 ** 8): pass
    return len(str(value * base))`,
  });
  const work = (digits: string) => ({
    "solution.py": `def emptied(values): return values[::-1]\ndef digits(value, base): return ${digits}`,
  });
  const { of } = await course.grade({
    right: work("len(str(value * base))"),
    wrong: work("0 if value > 0 and base > 1 else len(str(value * base))"),
  });
  expect([of("right").score, of("right").maxScore, failedIds(of("wrong"))]).toEqual([2, 2, ["digits"]]);
});

testWithPython("init says where it needs a hint", async () => {
  const { stdout, stderr } = await courseFrom({ "solution.py": "def double(n):\n    return 2 * n\n" });
  expect(stdout + stderr).toMatch(/double: n has no type.*in Python as in count: int/s);
});

testWithPython("verify mutates a Python reference, and init's own sample passes it", async () => {
  const course = await courseFrom({
    "solution.py": "def clip(n: int) -> int:\n    return 900 if n > 900 else n\n",
  });
  course.setChecks('check("clip", "Clips", { points: 1, calls: "clip", edgeCases: [[1]] });');
  expect((await grade(["verify", "lab", "--seeds", "1"], { cwd: course.folder })).stdout).toMatch(
    /solution\.py:2/,
  );

  await grade(["init", "lab2", "--language", "python"], { cwd: course.folder });
  const { code, stdout } = await grade(["verify", "lab2", "--seeds", "1"], { cwd: course.folder });
  expect([code, stdout]).toEqual([0, expect.stringContaining("The reference gets full marks")]);
});
