import { CLASS_PAGE } from "../files";
import { printable } from "../printable";
import { indented, type Style, wrap } from "../style";

/** A heading, and its items with a hanging indent. */
export function drawList(heading: string, items: readonly string[], style: Style): string[] {
  const drawItem = (item: string): string[] =>
    wrap(printable(item), indented(style, 4)).map((line, index) => (index === 0 ? "  " : "    ") + line);
  return [...wrap(printable(heading), style), ...items.flatMap(drawItem)];
}

/** Keeps the first `max` items, and refers to the class's page for the rest. */
export function truncated(items: readonly string[], max: number): readonly string[] {
  if (items.length <= max) return items;
  return [...items.slice(0, max), `… and ${items.length - max} more, in ${CLASS_PAGE}.`];
}
