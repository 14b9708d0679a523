import fc from "fast-check";
import { printable } from "./printable";

test("ordinary text is left alone", () => {
  expect(printable("Zoë 李 😀 a::b #[1]")).toBe("Zoë 李 😀 a::b #[1]");
});

test("any text becomes inert, and each character keeps its place", () => {
  const unit = fc.constantFrom(..."a :#[\n\r\0\x1b\x9b\u202e\uffff😀", "\ud800", "##[", "::", "##vso[");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const shown = printable(text);
      expect(shown).not.toMatch(/[\p{Cc}\p{Cs}\u202e\uffff]|^\s*::|##\w*\[/u);
      expect([...shown]).toHaveLength([...text].length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
