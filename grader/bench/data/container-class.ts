// A class of generic deques in Java: half in arrays and half linked, no two alike, a third of them wrong.

import { type BenchSubmission, classOf } from "./class";
import { ARRAY_MISTAKES, arrayDeque } from "./container/array-deque";
import { LINKED_MISTAKES, linkedDeque } from "./container/linked-deque";

/** The two kinds alternate, so that the baseline's sample is like the whole class. */
export function containerClass(size: number): BenchSubmission[] {
  const kinds = Object.entries({
    array: classOf(size, "Deque.java", arrayDeque, ARRAY_MISTAKES),
    linked: classOf(size, "Deque.java", linkedDeque, LINKED_MISTAKES),
  });
  return Array.from({ length: size }, (_, index) => {
    const [kind, ofKind] = kinds[index % kinds.length];
    const submission = ofKind[Math.floor(index / kinds.length)];
    return { ...submission, id: `${submission.id}-${kind}`, standsAlone: true };
  });
}
