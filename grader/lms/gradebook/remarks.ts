import { cut } from "../../common/words";
import type { Notice } from "../../results/results";

/** The heading for each kind of remark, in display order. */
const TEXTS = {
  stray:
    "Not changed in the gradebook, because these rows have no student's number, or more cells than the header:",
  damaged:
    "Not changed in the gradebook, because a spreadsheet has damaged their ids (export it again, and do not resave it):",
  ambiguous: "Not changed in the gradebook, because several students or differing rows have the same id:",
  notInSheet: "In the class, but not in the gradebook:",
  notInClass: "In the gradebook, but not in the class, so not changed:",
  noScore: "Not changed in the gradebook, because they have no score:",
  excused: "Not changed in the gradebook, because they are excused:",
  locked: "Not changed in the gradebook, because Moodle says that their grade cannot be changed:",
  noMaximum: "Not changed in the gradebook, because their row has no usable maximum:",
  notNumber: "Not changed in the gradebook, because their cell holds something other than a number:",
  capped: "Capped in the gradebook, because Moodle skips a grade above the maximum or below 0:",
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
