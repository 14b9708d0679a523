/** renderTank prints nothing. It should print the tank itself, not return the text or only build it. */

export function renderTank(): void {
  // It may return the text.
}
