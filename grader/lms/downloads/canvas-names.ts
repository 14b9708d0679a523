// Finds the student in the name of a file from Canvas. A group's name may end in numbers and a file's may start with
// them, so team_1_48211_9900101_Main.ts could belong to user 1 or to user 48211.

import { plainId } from "../../common/student-ids";
import { listOf } from "../../common/words";
import type { Entry } from "./entry";
import type { Claim } from "./format";

export interface CanvasClaim extends Claim {
  attachment?: string;
}

type Test = (reading: CanvasClaim) => boolean;

const NAME = /^(?<lateFirst>(?:LATE|late)_(?=anon(?:_late)?$))?(?<name>[^A-Z ]*?)(?<late>_LATE|_late)?$/s;
const AFTER_NAME =
  /^_(?<user>[A-Za-z\d]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const TYPED = /^(text|link)\.html$/;
const ANONYMOUS = "anon";
/** With anonymous grading, the user may be a code of five letters and digits. */
const ANONYMOUS_ID = /^[A-Za-z\d]{5}$/;
const MAX_GROUP_NUMBER = 99;

/**
 * Resolves ambiguous names by the gradebook's ids, then by the other entries, then by what Canvas's numbers usually
 * look like.
 */
export function claimsOf(entries: readonly Entry[], userIds?: ReadonlySet<string>): CanvasClaim[] {
  const isListed: Test = ({ number }) => userIds?.has(plainId(number)) ?? false;
  const all = entries
    .map((entry) => narrow(readingsOf(entry), [isListed]))
    .filter(({ length }) => length > 0);
  const certain = onlyOnes(all);
  const likely = certain.length > 0 ? certain : onlyOnes(all.map((readings) => narrow(readings, USUAL)));
  const tests = [...testsOfLikeness(likely), ...USUAL];
  return all.map((readings) => {
    const left = narrow(readings, tests);
    return left.length === 1 ? left[0] : ambiguous(left);
  });
}

/** The possible readings of a name: one for each underscore at which the student's name could end. */
function readingsOf(entry: Entry): CanvasClaim[] {
  return [...entry.name.matchAll(/_/g)].flatMap(({ index }) => {
    const before = NAME.exec(entry.name.slice(0, index))?.groups;
    const after = AFTER_NAME.exec(entry.name.slice(index))?.groups;
    if (!before || !after) return [];
    const { lateFirst, name, late } = before;
    const { user, attachment, file, typed } = after;
    if (!/^\d+$/.test(user) && !(name === ANONYMOUS && ANONYMOUS_ID.test(user))) return [];
    const fileName = file ?? typed;
    return {
      entry,
      number: user,
      name: name === ANONYMOUS || name === "" ? undefined : name,
      markedLate: lateFirst || late ? true : undefined,
      attachment,
      fileName,
      isTextEntry: TYPED.test(fileName),
    };
  });
}

/** Filters the readings by each test in turn, skipping a test that none of them passes. */
function narrow(readings: CanvasClaim[], tests: readonly Test[]): CanvasClaim[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), readings);
}

function onlyOnes(all: readonly CanvasClaim[][]): CanvasClaim[] {
  return all.filter(({ length }) => length === 1).flat();
}

const USUAL: Test[] = [
  ({ number, attachment = "" }) => !number.startsWith("0") && !attachment.startsWith("0"),
  // A site has more files than users.
  ({ number, attachment }) => attachment === undefined || Number(attachment) > Number(number),
  ({ number }) => Number(number) > MAX_GROUP_NUMBER,
];

/**
 * Tests that prefer a reading with the same owner as one of `others`, and then one whose numbers have the same
 * lengths.
 */
function testsOfLikeness(others: readonly CanvasClaim[]): Test[] {
  const ownerOf = ({ name, number }: CanvasClaim): string => `${name} ${number}`;
  const owners = new Set(others.map(ownerOf));
  const userLengths = new Set(others.map(({ number }) => number.length));
  const attachmentLengths = new Set(others.map(({ attachment }) => attachment?.length));
  return [
    (reading) => owners.has(ownerOf(reading)),
    ({ number, attachment }) =>
      userLengths.has(number.length) &&
      (attachment === undefined || attachmentLengths.has(attachment.length)),
  ];
}

function ambiguous(readings: readonly CanvasClaim[]): CanvasClaim {
  const [first] = readings;
  const users = listOf(readings.map(({ number }) => number));
  return {
    ...first,
    doubt: `Its name does not show which of ${users} is the student's number. Give --gradebook, or take the other numbers out of the name.`,
  };
}
