/**
 * moveAllObjects leaves the positions as they were. If you have written it, you are changing a copy: assign
 * each result back into positions itself.
 */

export function moveAllObjects(): void {
  // Whatever it moves, it is not the given array.
}
