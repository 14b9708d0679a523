import { printable } from "../printable";

/** HTML that is safe to insert in a page without escaping. */
export class Markup {
  constructor(readonly html: string) {}
}

/** False and undefined render as nothing, which allows `condition && markup`. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/**
 * HTML's special characters, and any that may be invisible or reverse the text's direction. Tabs and newlines are
 * kept.
 */
const NEEDS_ESCAPING = /[&<>"]|[^ -~\t\n]+/g;

/** A template tag that escapes every value except Markup. Attributes must use double quotes. */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  const unindented = template.map((part) => part.replace(/\n\s+/g, "\n"));
  return new Markup(String.raw({ raw: unindented }, ...values.map(htmlOf)));
}

export function joined(items: readonly Content[], separator: string): Content {
  return items.map((item, index) => [index > 0 && separator, item]);
}

function htmlOf(content: Content): string {
  if (typeof content === "string") return content.replace(NEEDS_ESCAPING, escaped);
  if (typeof content === "number") return String(content);
  if (!content) return "";
  if (content instanceof Markup) return content.html;
  return content.map(htmlOf).join("");
}

function escaped(characters: string): string {
  return ENTITIES[characters] ?? printable(characters);
}
