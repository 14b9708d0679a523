import { findOutputDifference } from "./expect-text";

describe("in files", () => {
  const leaving = (files: Record<string, string>) => ({ printed: "", files: new Map(Object.entries(files)) });
  const describeFiles = (expected, left) =>
    findOutputDifference(
      leaving(left),
      [leaving(expected)],
      { aspects: ["files"], spacing: "lines" },
      { signature: { parameters: [] }, setup: { files: [["old.txt", ""]] } },
    )?.description;

  test("numbers follow the same rules", () => {
    expect(describeFiles({ "a.csv": "ada,2.0,3.50" }, { "a.csv": "ada,2,3.50" })).toBeUndefined();
    expect(describeFiles({ "a.csv": "ada,2.0,3.50" }, { "a.csv": "ada,2,3.5" })).toMatch(
      /^in a.csv, at line 1 it should write "3.50", but writes "3.5". The value is right/,
    );
  });

  test("a given file that the reference removes must be deleted, and a new one may stay", () => {
    expect(describeFiles({}, { "old.txt": "" })).toBe("old.txt should be deleted, but still exists.");
    expect(describeFiles({}, { "notes.txt": "" })).toBeUndefined();
  });
});
