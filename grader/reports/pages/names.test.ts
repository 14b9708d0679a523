import { pageNames } from "./names";

const nameOf = (id: string): string => pageNames([id]).get(id)!;

test.each(["ada", "old-name-moveAllFish", "1234567", "a.b_c", "O'Neil, Zoë", "李雷", "ada (2)", "console"])(
  "%s keeps its name",
  (id) => expect(nameOf(id)).toBe(`${id}.html`),
);

test.each([
  ["CON", "CON"],
  ["nul.txt", "nul-txt"],
  ["com1 .x", "com1-x"],
  ["..", "submission"],
  [".hidden", "hidden"],
  ["ada.", "ada"],
  ["-rf", "rf"],
  ["a/b\\c:d*e", "a-b-c-d-e"],
  ["50% #1?", "50-1"],
  ["a\u202eb\n\ud800", "a-b"],
  ["Zoe\u0308", "Zoë"],
  ["𝒜".repeat(300), "𝒜".repeat(40)],
])("%j is tagged", (id, stem) => expect(nameOf(id).replace(/~[\da-f]{12}\.html$/, "")).toBe(stem));

test("no file system takes two names for one, and only ids that differ just in case depend on the class", () => {
  const twins = ["Ada", "ADA", "straße", "STRASSE", "ΟΔΟΣ", "οδος"];
  const others = ["ada", "Bob", "Zoë", "Zoe\u0308", "a?", "a#", "x".repeat(200), "x".repeat(201)];
  const ids = [...twins, ...others, nameOf("a?").replace(".html", "")];
  const names = pageNames(ids);
  expect(new Set([...names.values()].map((name) => name.normalize().toUpperCase())).size).toBe(ids.length);
  expect(others.map((id) => names.get(id))).toEqual(others.map(nameOf));
  expect(pageNames(ids.toReversed())).toEqual(names);
});
