/**
 * The positions stay as they were. A number copied into a variable, or a new array, is not the caller's:
 * assign the result back into positions itself.
 */

export function moveAllObjects(): void {
  // Whatever it moves, it is not the given array.
}
