// What a turn changed. Creatures have no names, so this is all that can be known of them.

import { type Cell, distance, without } from "./cells";
import type { Turn } from "./film";
import type { Kind } from "./kinds";

export function reached({ before, after }: Turn, kind: Kind): Cell[] {
  return without(after[kind], before[kind]);
}

export function vacated({ before, after }: Turn, kind: Kind): Cell[] {
  return without(before[kind], after[kind]);
}

export function gain({ before, after }: Turn, kind: Kind): number {
  return after[kind].length - before[kind].length;
}

/** The cells reached that had no neighbour of that kind to come from. */
export function strays(turn: Turn, kind: Kind): Cell[] {
  return reached(turn, kind).filter((to) => !turn.before[kind].some((from) => distance(from, to) === 1));
}

/**
 * Those that stayed away from all four neighbours, though no other of their kind could have got there first.
 * What happens on an edge is left to the check of wraparound.
 */
export function idlers(turn: Turn, kind: Kind): Cell[] {
  const { before, after } = turn;
  return before[kind].filter(
    (cell) =>
      !cell.isOnEdge &&
      before[kind].every((other) => other === cell || distance(cell, other) > 2) &&
      !after[kind].some((other) => distance(cell, other) === 1),
  );
}
