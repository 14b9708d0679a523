export type Fields = Record<string, unknown>;

/** The properties of a parsed value that cannot be trusted to be an object. Any other value has none. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** The text of a JSON file: indented, with a final newline. */
export function asJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
