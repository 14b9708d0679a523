// What a turn changed. Creatures have no identity, so only the occupied cells can be compared.

import { type Cell, distance, without } from "./cells";
import type { Kind, Species } from "./kinds";
import type { Recording, Turn } from "./recording";

export function reached({ before, after }: Turn, kind: Kind): Cell[] {
  return without(after[kind], before[kind]);
}

export function vacated({ before, after }: Turn, kind: Kind): Cell[] {
  return without(before[kind], after[kind]);
}

export function gain({ before, after }: Turn, kind: Kind): number {
  return after[kind].length - before[kind].length;
}

/** The turn of each birth that no death hides, in order. */
export function birthsIn({ turns }: Recording, kind: Kind): number[] {
  return turns.flatMap((turn) => Array<number>(Math.max(0, gain(turn, kind))).fill(turn.number));
}

/** The cells reached that had no neighbour of that kind to come from. */
export function strays(turn: Turn, kind: Kind): Cell[] {
  return reached(turn, kind).filter((to) => !turn.before[kind].some((from) => distance(from, to) === 1));
}

/**
 * The creatures that moved to none of their four neighbours, although no other of their kind could have got there
 * first.
 */
export function idlers({ before, after }: Turn, kind: Kind): Cell[] {
  return before[kind].filter(
    (cell) =>
      before[kind].every((other) => other === cell || distance(cell, other) > 2) &&
      !after[kind].some((other) => distance(cell, other) === 1),
  );
}

/** What happens on an edge is left to the check of wraparound. */
export function innerIdler(turn: Turn, kind: Kind): Cell | undefined {
  return idlers(turn, kind).find(({ isOnEdge }) => !isOnEdge);
}

/** Whether a lone fish is certain to have `ring` on all four sides, and so nowhere else to go. */
export function startsSurrounded({ start, isSettled }: Recording, species: Species, ring: Kind): boolean {
  const [at] = start[species];
  return isSettled && start[ring].filter((cell) => distance(at, cell) === 1).length === 4;
}
