/**
 * renderTank prints nothing. It should print the tank itself: it is not enough to build the text, or to
 * return it.
 */

export function renderTank(): void {
  // It may return the text.
}
