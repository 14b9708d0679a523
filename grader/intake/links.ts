import path from "node:path";
import { isWithin, realPathOf } from "./paths";

export const LINKS_TO_OTHER_WORK = "It is a link to the reference or to another submission.";

/** The submissions that are links to the reference or to a classmate's work. Other links are allowed. */
export function linksToOtherWork(paths: readonly string[], referenceFolder?: string): Set<string> {
  // Links at or above the class's folder were made by the instructor.
  let top = path.dirname(paths[0]);
  while (!paths.every((each) => isWithin(top, path.dirname(each))) && top !== path.dirname(top)) {
    top = path.dirname(top);
  }
  const realTop = realPathOf(top);
  const targets = paths.concat(referenceFolder ?? []).map((each) => path.join(realPathOf(each), path.sep));

  const isLinked = (entry: string): boolean =>
    realPathOf(entry) !== path.resolve(realTop, path.relative(top, entry));
  const overlapsAnother = (index: number): boolean =>
    targets.some(
      (other, at) => at !== index && (other.startsWith(targets[index]) || targets[index].startsWith(other)),
    );
  return new Set(paths.filter((entry, index) => isLinked(entry) && overlapsAnother(index)));
}
