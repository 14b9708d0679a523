/** renderGrid prints nothing. It should print the picture itself, not return the text or only build it. */

export function renderGrid(): void {
  // It may return the text.
}
