import { readFileSync } from "node:fs";
import path from "node:path";
import { folderWith } from "../testing/workspace";
import { readReleasedStarters, RELEASED_STARTERS_NAME, writeReleasedStarters } from "./released-starters";

const read = (contents: object) =>
  readReleasedStarters(folderWith({ [RELEASED_STARTERS_NAME]: JSON.stringify(contents) }));

test("the file is written with its version, and can be read back", () => {
  const folder = folderWith();
  expect(readReleasedStarters(folder)).toEqual([]);
  writeReleasedStarters(folder, ["a", "b"]);
  const stored = JSON.parse(readFileSync(path.join(folder, RELEASED_STARTERS_NAME), "utf8"));
  expect(stored).toEqual({ schemaVersion: 1, about: expect.any(String), fingerprints: ["a", "b"] });
  expect(readReleasedStarters(folder)).toEqual(["a", "b"]);
});

test("a file of a newer version is refused, whatever else it holds", () => {
  expect(() => read({ schemaVersion: 2, starters: {} })).toThrow(
    "released-starters.json:1: this Plumbline reads schemaVersion 1, not 2.",
  );
});

test("a file with no version is refused", () => {
  expect(() => read({ fingerprints: [] })).toThrow('the file needs "schemaVersion", which must be 1.');
});
