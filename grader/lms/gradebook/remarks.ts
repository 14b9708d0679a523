import { cut } from "../../common/words";
import type { Notice } from "../../results/results";

/** The heading for each kind of remark, in display order. */
const TEXTS = {
  stray: "Left alone in the gradebook, as rows with no student's number, or with more cells than the header:",
  damaged:
    "Left alone in the gradebook, as a spreadsheet has damaged their ids (export it again, and do not resave it):",
  ambiguous: "Left alone in the gradebook, as several students or differing rows have the same id:",
  notInSheet: "In the class, but not in the gradebook:",
  notInClass: "In the gradebook, but not in the class, so left alone:",
  noScore: "Left alone in the gradebook, as they have no score:",
  excused: "Left alone in the gradebook, as they are excused:",
  locked: "Left alone in the gradebook, as Moodle says that their grade cannot be changed:",
  noMaximum: "Left alone in the gradebook, as their row has no usable maximum:",
  notNumber: "Left alone in the gradebook, as their cell holds something other than a number:",
  capped: "Capped in the gradebook, as Moodle skips a grade above the maximum or below 0:",
  repeated: "In the gradebook more than once, and filled each time:",
  replaced: "Had another grade in the gradebook, which is replaced:",
};

export interface Remark {
  kind: keyof typeof TEXTS;
  item: string;
}

export function noticesOf(remarks: readonly Remark[]): Notice[] {
  return Object.entries(TEXTS).flatMap(([kind, text]) => {
    const items = remarks.filter((remark) => remark.kind === kind).map(({ item }) => cut(item, 200));
    return items.length > 0 ? [{ text, items: [...new Set(items)] }] : [];
  });
}
