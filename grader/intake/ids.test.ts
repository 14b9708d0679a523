import path from "node:path";
import fc from "fast-check";
import { assignIds } from "./ids";

/** A path that ends in "/" is a folder. */
function idsOf(paths: string[]): string[] {
  return assignIds(
    paths.map((each) => ({ path: path.resolve("/class", each), isFolder: each.endsWith("/") })),
  );
}

test.each<Record<string, string>>([
  { "ada.ts": "ada", "bob.zip": "bob", "c.y/": "c.y" },
  { "ada/Main.ts": "ada", "bob/Main.ts": "bob" },
  { "ada/src/Main.ts": "ada", "bob/src/Main.ts": "bob", "cy/Main.ts": "cy" },
  { "ada.zip": "ada.zip", "ada.ts": "ada.ts", "ada/": "ada" },
  { "a/ada/": "a/ada", "b/ada/": "b/ada", "a/bob/": "a/bob", "b/bob/": "b/bob" },
  { "ada.ts": "ada", "ada/Main.ts": "ada/Main.ts", "bob/Main.ts": "bob" },
  { "Rene\u0301/": "Ren\u00e9" },
  { "Rene\u0301/": "Rene\u0301", "Ren\u00e9/": "Ren\u00e9" },
])("the ids of %j", (expected) => {
  expect(idsOf(Object.keys(expected))).toEqual(Object.values(expected));
});

test("ids are distinct, whatever the order of the paths", () => {
  const name = fc.constantFrom("a", "b", "a.ts", "a.zip", "\u00e9", "e\u0301");
  const onePath = fc.array(name, { minLength: 1, maxLength: 6 }).map((names) => names.join("/"));
  fc.assert(
    fc.property(fc.uniqueArray(onePath), (paths) => {
      const ids = idsOf(paths);
      expect(new Set(ids).size).toBe(paths.length);
      expect(idsOf(paths.toReversed())).toEqual(ids.toReversed());
    }),
    { seed: 1, numRuns: 300 },
  );
});
