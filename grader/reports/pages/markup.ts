import { printable } from "../printable";

/** HTML that is safe to put in a page as it stands. */
export class Markup {
  constructor(readonly html: string) {}
}

/** False and undefined are nothing, so that `condition && markup` reads well. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** Markup's own characters, and any that may be invisible or turn text round. Tabs and line feeds stay. */
const SUSPECT = /[&<>"]|[^ -~\t\n]+/g;

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** A template in which every value is text, unless it is Markup. Attributes take double quotes. */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  let parts = unindented.get(template);
  if (!parts) unindented.set(template, (parts = template.map((part) => part.replace(/\n\s+/g, "\n"))));
  const pieces = [parts[0]];
  for (let index = 0; index < values.length; index++) pieces.push(htmlOf(values[index]), parts[index + 1]);
  return new Markup(pieces.join(""));
}

export function joined(items: readonly Content[], separator: string): Content {
  return items.map((item, index) => [index > 0 && separator, item]);
}

function htmlOf(content: Content): string {
  if (typeof content === "string")
    return content.search(SUSPECT) < 0 ? content : content.replace(SUSPECT, escaped);
  if (typeof content === "number") return String(content);
  if (!content) return "";
  if (content instanceof Markup) return content.html;
  return content.map(htmlOf).join("");
}

function escaped(characters: string): string {
  return ENTITIES[characters] ?? printable(characters);
}
