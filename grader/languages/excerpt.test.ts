import { excerptAround } from "./excerpt";

const code = (count) => Array.from({ length: count }, (_, index) => `line${index}();`);
const CONFLICT = ["<<<<<<< HEAD", ...code(50), "=======", ...code(50), ">>>>>>> main"];
const linesAround = (lines, line, end = "\n") =>
  excerptAround({ path: "Main.ts", text: lines.join(end) }, line).lines;

test.each([19, 21, 72, 123])("an excerpt at line %i has the whole conflict", (line) => {
  for (const end of ["\n", "\r\n"])
    expect(linesAround([...code(20), ...CONFLICT, ...code(20)], line, end).join()).toContain(CONFLICT.join());
});

test("so has one whose first marker was deleted", () => {
  expect(linesAround([...CONFLICT.slice(1), ...code(20)], 51).at(-1)).toBe(">>>>>>> main");
});

test("a conflict elsewhere, or a rule of equals signs, does not widen it", () => {
  expect(linesAround([...code(20), ...CONFLICT], 10)).toHaveLength(10);
  expect(linesAround([...code(9), "=======", ...code(20)], 10)).toHaveLength(10);
});
