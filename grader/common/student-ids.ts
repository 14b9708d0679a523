/** For comparing. It undoes what a spreadsheet does to a number, and what people do to stop it: 00123, 123.0, '123 and ="123". */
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
