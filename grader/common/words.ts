export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". Items beyond `max` are only counted. */
export function listOf(items: readonly string[], max = 8): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Truncates a text, and says how much was cut. */
export function cut(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max)}… [${count(text.length - max, "more character")} cut]`;
}

/** Characters other than the plain space that look like a space or like nothing. */
export const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A string literal that is valid in Java and JavaScript, with invisible characters escaped. */
export function quote(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(INVISIBLE, (character) => character.split("").map(escape).join(""));
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** An order that is the same in every locale. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Like `splitLines`, but a final newline does not add an empty line. */
export function linesIn(text: string): string[] {
  return text === "" ? [] : splitLines(text.replace(/\r?\n$/, ""));
}

/** Formats an ISO 8601 time for display, to the second. */
export function showTime(iso: string): string {
  return iso.replace(
    /T(.{8})(?:\.\d+)?(.*)/,
    (_, clock: string, zone: string) => ` ${clock} ${zone === "Z" ? "UTC" : zone}`,
  );
}
