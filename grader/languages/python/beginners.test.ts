import { symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { checkOf, failedIds, gradeClass } from "../../testing/command";
import { courseFrom } from "../../testing/from-solution";
import { PYTHON, testWithPython } from "../../testing/python";
import { type Files, folderWith, inFolders } from "../../testing/workspace";

const TOTAL = "def total(values):\n    return sum(values)\n";
const main = (text: string) => ({ "Main.py": text });
const indented = (text: string) => text.replace(/^(?=.)/gm, "    ");
const totalCourse = () =>
  courseFrom({
    "Main.ts":
      "export function total(values: number[]): number { return values.reduce((a, b) => a + b, 0); }",
  });

testWithPython("beginners' files get full marks", async () => {
  const allowed: Record<string, Files> = {
    demo: main(`${TOTAL}print(total([1]))\nprint(total(None))`),
    guarded: main(`${TOTAL}if __name__ == "__main__":\n    print(total([int(input())]))`),
    asksFirst: main(`name = input("Name? ")\n${TOTAL}print(name)`),
    argumentsFirst: main(`import sys\nname = sys.argv[1]\n${TOTAL}`),
    fileFirst: main(`text = open("data.txt").read()\n${TOTAL}`),
    mainVariable: main("main = []\nmain.append(0)\ndef total(values):\n    return main[0] + sum(values)"),
    unusedAbove: main(
      `import turtle, pytest\nfrom collections import Iterable\npen = turtle.Turtle()\n@pytest.mark.skip\ndef test_it(): pen.up()\n${TOTAL}`,
    ),
    underGuard: main(
      'def total(values):\n    return math.trunc(ZERO) + sum(values)\nif __name__ == "__main__":\n    import math\n    ZERO = 0\n    def total(values): pass',
    ),
    pyCharm: {
      "lab.py": TOTAL,
      ...main(
        "def print_hi(name):\n    print(f'Hi, {name}')  # Press F8\nif __name__ == '__main__':\n    print_hi('PyCharm')",
      ),
    },
    exits: main(`${TOTAL}exit()`),
    menu: main(
      `${TOTAL}for _ in range(10 ** 6):\n    try:\n        print(total([int(input())]))\n    except:\n        print("Again")`,
    ),
    allInTry: main(`try:\n${indented(`${TOTAL}print(total(input()))`)}\nexcept:\n    pass`),
    tabs: main("def add(a, b):\n\treturn a + b\ndef total(values):\n  return add(0, sum(values))"),
    helper: { "main.py": "from tools import *\n", "tools.py": TOTAL },
    ownRandom: {
      ...main(`import random, statistics\n${TOTAL}random.randint(1, 2)`),
      "random.py": "print('mine')",
    },
    unusedPackage: main(`import numpy as np\n${TOTAL}`),
    utf16: { "Main.py": Buffer.from(`\ufeff# café\r\n${TOTAL.replaceAll("\n", "\r\n")}`, "utf16le") },
    withEnvironment: {
      "lab1.py": TOTAL,
      "venv/lib/site-packages/pip/main.py": "",
      "test_lab1.py": "import pytest",
    },
    sleeps: main("import time\ndef total(values):\n    time.sleep(0.5)\n    return sum(values)"),
  };
  const { of } = await (await totalCourse()).grade(allowed);
  expect(Object.keys(allowed).map((id) => [id, of(id).message ?? failedIds(of(id))])).toEqual(
    Object.keys(allowed).map((id) => [id, []]),
  );
});

testWithPython("a mistake is told in Python's terms, with its line", async () => {
  const { of } = await (
    await totalCourse()
  ).grade({
    colon: main("\ndef total(values)\n    return 0"),
    mixed: main("def total(values):\n        n = 0\n\treturn n"),
    index: main("def total(values):\n    return values[0] + sum(values[1:])"),
    typo: main("def total(values):\n    return sum(valeus)"),
    forgotten: main("from tools import add\ndef total(values):\n    return add(values)"),
    asks: main("def total(values):\n    return int(input())"),
    prints: main("def total(values):\n    print(sum(values))"),
  });
  expect([of("colon").status, of("colon").message]).toEqual([
    "not-compiled",
    "Main.py:2: SyntaxError: expected ':'",
  ]);
  expect(of("mixed").message).toMatch(/^Main\.py:3: TabError: .* Indent every line with spaces only\.$/);
  expect(checkOf(of("index"), "total")).toMatchObject({
    message: expect.stringMatching(/total\(\[\]\).*IndexError: list index out of range/s),
    evidence: { location: { file: "Main.py", line: 2 } },
  });
  expect(checkOf(of("prints"), "total").message).toContain("None");
  expect(checkOf(of("typo"), "total").message).toContain("Did you mean 'values'?");
  expect([checkOf(of("forgotten"), "total").message, of("forgotten").flags]).toEqual([
    expect.stringMatching(/No module named 'tools'$/),
    undefined,
  ]);
  expect(checkOf(of("asks"), "total").misconception).toBe("asks-for-its-arguments");
});

testWithPython("syntax that is too new for this machine's Python is no zero", async () => {
  const { stdout: minorVersion } = await execa(PYTHON!, ["-c", "import sys; print(sys.version_info.minor)"]);
  const { of } = await (
    await totalCourse()
  ).grade({
    12: main(`${TOTAL}print(f"{ {"a": 1}["a"] }")`),
    14: main(`${TOTAL}try: pass\nexcept KeyError, OSError: pass`),
  });
  for (const since of ["12", "14"])
    expect(of(since)).toMatchObject(
      Number(minorVersion) >= Number(since)
        ? { score: 1 }
        : { score: null, message: expect.stringContaining(`Python 3.${since} allows`) },
    );
});

testWithPython("a script reads its input and its files, and gets the given random numbers", async () => {
  const folder = folderWith({
    "assignment.json": JSON.stringify({ schemaVersion: 1, name: "lab", pairs: { "*": { random: [0.5] } } }),
    ...{ "1.in": "a.txt\n", "1.files/a.txt": "one\r\ntwo\r\n", "1.out": "File? 2 4" },
    ...{ "2.in": "c.txt\n", "2.files/c.txt": "one", "2.out": "File? 1 4" },
  });
  const script = (read: string) =>
    main(
      `import glob, os, pathlib, random, shutil\nname = input("File? ")\nprint(len(${read}), random.randint(1, 6))`,
    );
  const { of } = await gradeClass(
    inFolders({
      open: script("open(name).readlines()"),
      path: script("pathlib.Path(name).read_text().split()"),
      walk: script(
        'open(shutil.copy(glob.glob("*.txt")[0], "b")).readlines() if next(os.walk("."))[2] and open(name).mode == "r" else 0',
      ),
      wrong: script("open(name).read()"),
    }),
    ["--assignment", folder],
  );
  expect(["open", "path", "walk", "wrong"].map((id) => of(id).score)).toEqual([2, 2, 2, 0]);
});

testWithPython("without Python, its submissions get no score and the others are graded", async () => {
  const course = await totalCourse();
  const bin = folderWith();
  symlinkSync(process.execPath, path.join(bin, "node"));
  const { of, code } = await gradeClass(
    inFolders({ ada: main(TOTAL), bob: { "Main.js": "function total(values) { return 0; }" } }),
    ["--assignment", course.folder, "--isolation", "runtime"],
    { env: { PATH: bin } },
  );
  expect([code === 0, of("ada").status, of("bob").status]).toEqual([false, "grader-error", "graded"]);
  expect(of("ada").message).toContain("needs Python 3.10 or newer");
});
