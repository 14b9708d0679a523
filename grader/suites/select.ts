// Applies the manifest's `tests` settings to the tests that a suite declares.

import { matchesFile, matchesName, type Suite, type SuiteTest, type TestSettings } from "../assignment/suite";
import { BrokenAssignment } from "../common/faults";
import { quote } from "../common/words";

export interface FoundTest extends Pick<SuiteTest, "file" | "name" | "key" | "number" | "outOf"> {
  title: string;
  /** Other names that the manifest may use, such as those of its method and its class. */
  aliases?: string[];
  isSkipped: boolean;
}

const MAX_ID_LENGTH = 40;

export function selectTests(
  found: readonly FoundTest[],
  { settings, omittedFiles }: Suite,
  takenIds: readonly string[] = [],
): SuiteTest[] {
  const { points = {}, hidden = [], omit = [] } = settings;
  const unmatched = [...Object.keys(points), ...omit].find(
    (pattern) =>
      !found.some((test) => matches(pattern, test)) &&
      !omittedFiles.some((file) => matchesFile(pattern, file)),
  );
  if (unmatched !== undefined)
    throw new BrokenAssignment(
      `The manifest's "tests" names ${quote(unmatched)}, but no test, group of tests or file has that name.`,
    );

  // A name wins over a file, and a longer one over a shorter.
  const patterns = Object.keys(points).sort((a, b) => b.length - a.length);
  const pointsOf = (test: FoundTest): number => {
    const pattern =
      patterns.find((each) => test.aliases && matchesName(each, test.title)) ??
      patterns.find((each) => isNamed(each, test)) ??
      patterns.find((each) => matchesFile(each, test.file));
    return pattern === undefined ? 1 : points[pattern];
  };
  const isHidden = ({ file }: FoundTest): boolean => hidden.some((pattern) => matchesFile(pattern, file));
  const ids = new Set(takenIds);
  return (
    found
      .filter((test) => counts(test, settings))
      // So that no visible test's id depends on a hidden one.
      .sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)))
      .map((test) => {
        const { file, name, key, number, outOf } = test;
        return {
          id: idFor(test.title, ids),
          file,
          name,
          key,
          number,
          outOf,
          points: pointsOf(test),
          hidden: isHidden(test) || undefined,
        };
      })
  );
}

function counts(test: FoundTest, settings: TestSettings): boolean {
  return (settings.runSkipped === true || !test.isSkipped) && !isOmitted(test, settings);
}

export function isOmitted(test: FoundTest, { omit = [] }: TestSettings): boolean {
  return omit.some((pattern) => matches(pattern, test));
}

function matches(pattern: string, test: FoundTest): boolean {
  return matchesFile(pattern, test.file) || isNamed(pattern, test);
}

function isNamed(pattern: string, { name, aliases = [] }: FoundTest): boolean {
  return [name, ...aliases].some((each) => matchesName(pattern, each));
}

export function idFor(title: string, taken: Set<string>): string {
  const words = title.normalize("NFKD").match(/\w+/g) ?? ["test"];
  const stem = words
    .reduce((id, word) => (id.length < MAX_ID_LENGTH ? `${id}-${word}` : id))
    .slice(0, 2 * MAX_ID_LENGTH);
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  taken.add(id);
  return id;
}
