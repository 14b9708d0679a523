import { listOf } from "../../common/words";
import { CLASS_PAGE } from "../files";
import { printable } from "../printable";
import type { Regrade } from "../regrade";
import { indented, type Style, wrap } from "../style";

const MOST_CHANGES = 10;
const MOST_IDS = 5;

/** Whose score changed, and who came or went. The class's page has the whole lists. */
export function drawRegrade({ summary, changes, added, gone }: Regrade, style: Style): string[] {
  const rest = changes.length - MOST_CHANGES;
  const items = [
    ...changes
      .slice(0, MOST_CHANGES)
      .map(({ id, before, after, details }) => `${id}: ${before} → ${after}. ${details}`.trimEnd()),
    ...(rest > 0 ? [`… and ${rest} more, in ${CLASS_PAGE}.`] : []),
    ...(added.length > 0 ? [`New: ${listOf(added, MOST_IDS)}.`] : []),
    ...(gone.length > 0 ? [`No longer in the report: ${listOf(gone, MOST_IDS)}.`] : []),
  ];
  return [
    ...wrap(printable(summary), style),
    ...items.flatMap((item) =>
      wrap(printable(item), indented(style, 4)).map((line, index) => (index === 0 ? "  " : "    ") + line),
    ),
  ];
}
