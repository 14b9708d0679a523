/** Python's spelling of a member's name: fill_tank for fillTank. A class's or a constant's stays as it is. */
export function snakeCase(name: string): string {
  return /^[a-z]/.test(name)
    ? name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase()
    : name;
}
