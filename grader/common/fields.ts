export type Fields = Record<string, unknown>;

/** Of a value from somebody else's file. What is no object has none. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}
