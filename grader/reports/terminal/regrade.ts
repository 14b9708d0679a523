import { listOf } from "../../common/words";
import type { Regrade } from "../regrade";
import type { Style } from "../style";
import { drawList, truncated } from "./list";
import { labelOf } from "../label";

const MAX_CHANGES = 10;
const MAX_IDS = 5;

/** Lists changed scores, and added and removed students. The class's page has the full lists. */
export function drawRegrade({ summary, changes, added, gone }: Regrade, style: Style): string[] {
  const lines = changes.map((change) =>
    `${labelOf(change)}: ${change.before} → ${change.after}. ${change.details}`.trimEnd(),
  );
  const items = [...truncated(lines, MAX_CHANGES)];
  if (added.length > 0) items.push(`New: ${listOf(added.map(labelOf), MAX_IDS)}.`);
  if (gone.length > 0) items.push(`No longer in the report: ${listOf(gone.map(labelOf), MAX_IDS)}.`);
  return drawList(summary, items, style);
}
