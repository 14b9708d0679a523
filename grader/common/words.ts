export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c"; past `most`, the rest are only counted. */
export function listOf(items: readonly string[], most = 8): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Cuts a text and says by how much, so that what is left cannot be taken for the whole. */
export function cut(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most)}… [${count(text.length - most, "more character")} cut]`;
}

/** Characters that look like a space or like nothing, and are neither. */
export const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A string literal that Java and JavaScript both read, with nothing invisible in it. */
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

/** A last line end begins no line. */
export function linesIn(text: string): string[] {
  return text === "" ? [] : splitLines(text.replace(/\r?\n$/, ""));
}

/** An ISO 8601 time for people, to the second. */
export function showTime(iso: string): string {
  return iso.replace(
    /T(.{8})(?:\.\d+)?(.*)/,
    (_, clock: string, zone: string) => ` ${clock} ${zone === "Z" ? "UTC" : zone}`,
  );
}
