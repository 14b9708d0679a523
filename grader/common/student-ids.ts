/**
 * Normalises an id for comparison. Spreadsheets, and people's workarounds for them, write the number 123 as 00123,
 * 123.0, '123 or ="123".
 */
export function plainId(id: string): string {
  return id
    .trim()
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^(?:'|=")(\d+)"?$/, "$1")
    .replace(/^(\d+)[.,]00?$/, "$1")
    .replace(/^0+(?=\d+$)/, "");
}
