// Why a lone creature goes where it should not, or never where it should.

import { type Cell, distance, type Size, touches } from "../watching/cells";
import { gain, reached, strays } from "../watching/changes";
import type { Kind, Species } from "../watching/kinds";
import type { Student, Turn } from "../watching/recording";
import { type Finding, play, playOften, shareOf, TRIPS, tripsOf, turnsOf } from "./experiments";

interface Move {
  from: Cell;
  to: Cell;
}

/** The edges of the 5×5 ocean that trips use. */
const EDGES: ((cell: Cell) => boolean)[] = [
  ({ row }) => row === 0,
  ({ row }) => row === 4,
  ({ column }) => column === 0,
  ({ column }) => column === 4,
];

const isStep = ({ from, to }: Move): boolean => distance(from, to) === 1;
const isFar = ({ from, to }: Move): boolean => !touches(from, to);
const isInnerDiagonal = (move: Move): boolean => !move.from.isOnEdge && !isStep(move) && !isFar(move);
const headingOf = ({ from, to }: Move): string =>
  [(to.row - from.row + 5) % 5, (to.column - from.column + 5) % 5].join();

function movesIn(trips: Turn[], kind: Kind): Move[] {
  return trips.flatMap((trip) => reached(trip, kind).map((to) => ({ from: trip.before[kind][0], to })));
}

/** A fish that acts twice often still takes just one step. Otherwise it ends up diagonally or two cells away. */
export async function whyActsAgain(student: Student, species: Species, trips: Turn[]): Promise<Finding> {
  const moves = movesIn(trips, species);
  const isAlwaysBirth = trips.every((trip) => gain(trip, species) > 0);
  const leapsLater = async (): Promise<boolean> => {
    const { turns } = await play(student, { size: [6, 6], stock: { [species]: 1 } }, 40);
    return turns.slice(1).filter((turn) => strays(turn, species).length > 0).length > 4;
  };
  // A placed fish that is due at once may stay behind, so that its trip shows only its baby's one step.
  if (moves.every(isStep)) return isAlwaysBirth && (await leapsLater()) ? "moves-twice" : undefined;
  if (!moves.some(isFar) || !moves.some(isInnerDiagonal) || shareOf(moves, isStep) < 0.35) return undefined;
  return !isAlwaysBirth || (await leapsLater()) ? "moves-twice" : "baby-acts-at-once";
}

export function whyLost(trips: Turn[], species: Species): Finding {
  const lost = trips.filter(({ after }) => after[species].length === 0);
  if (lost.length === 0) return undefined;
  return lost.every(({ before }) => before[species][0].isOnEdge) ? "steps-off-the-grid" : undefined;
}

export async function whyStill(student: Student, species: Species): Promise<Finding> {
  const recordings = await playOften(student, { size: [5, 5], stock: { [species]: 1 } }, 5, 8);
  const moved = turnsOf(recordings).filter((turn) => reached(turn, species).length > 0);
  // A fish that ends on an edge may just have been stopped by it.
  if (!recordings.some(({ turns }) => turns[4].after[species].some(({ isOnEdge }) => !isOnEdge)))
    return undefined;
  if (moved.length === 0) return "never-moves";
  // A baby makes its one move in turn 2.
  return moved.every(({ number }) => number <= 2) ? "acted-mark-never-cleared" : undefined;
}

export function whyWrongCell(trips: Turn[], kind: Kind): Finding {
  const moves = movesIn(trips, kind);
  const odd = moves.filter((move) => !isStep(move));
  if (odd.length === 0) return undefined;
  if (odd.some(isInnerDiagonal) && !odd.some(isFar)) return "moves-diagonally";
  if (shareOf(moves, isStep) < 0.35)
    return new Set(odd.map(headingOf)).size > 14 ? "goes-anywhere" : "unclear";
  const isAtEdge = (move: Move): boolean => move.from.isOnEdge || (move.to.isOnEdge && isFar(move));
  return odd.every(isAtEdge) ? "wraps-to-the-wrong-cell" : "unclear";
}

/** For a creature that goes nowhere but to its neighbours. */
export function whyConfined(trips: Turn[], kind: Kind): Finding {
  if (trips.length < TRIPS) return "unclear";
  const startingIn = (region: (cell: Cell) => boolean): Turn[] =>
    trips.filter(({ before }) => region(before[kind][0]));
  const isIdle = (trip: Turn): boolean => reached(trip, kind).length === 0;
  const inside = startingIn(({ isOnEdge }) => !isOnEdge);
  if (inside.length < 10) return "unclear";
  const idleInside = shareOf(inside, isIdle);
  if (idleInside > 0.6) return undefined;

  if (new Set(movesIn(trips, kind).map(headingOf)).size < 4) return "direction-never-chosen";
  // An alga that does not spread may just have been unlucky.
  if (idleInside > 0) return kind === "algae" ? "unclear" : "sometimes-stays-put";
  const isSkipped = EDGES.map(startingIn).some((along) => along.length >= 8 && along.every(isIdle));
  return isSkipped ? "step-skips-an-edge" : undefined;
}

/** For a creature that is known never to cross some edge, though it goes in all four directions. */
export function whyWalledIn(trips: Turn[], kind: Kind): Finding {
  const moves = movesIn(trips, kind);
  if (moves.length < TRIPS / 2) return undefined;
  const crossings = moves.filter(
    ({ from, to }) => Math.abs(from.row - to.row + from.column - to.column) === 4,
  );
  if (crossings.length === 0) return "no-wraparound";
  const ways = new Set(crossings.map(headingOf)).size;
  return ways < 4 ? "wraps-at-some-edges-only" : undefined;
}

/** Whether lone creatures behave correctly in a square ocean, but not in other rectangles. */
export async function whyOnlyInRectangles(student: Student, kind: Kind): Promise<Finding> {
  const faultsIn = async (size: Size): Promise<number> => {
    const trips = await tripsOf(student, kind, size).catch(() => []);
    const starts = trips.map(({ before }) => before[kind][0]);
    const rows = new Set(starts.map(({ row }) => row));
    const columns = new Set(starts.map(({ column }) => column));
    if (rows.size < size[0] || columns.size < size[1]) return TRIPS;
    const isGood = (trip: Turn): boolean =>
      reached(trip, kind).length === 1 && strays(trip, kind).length === 0;
    return TRIPS - trips.filter(isGood).length;
  };
  if ((await faultsIn([5, 5])) > 0) return undefined;
  // One or two could be a rare fault that the square happened to escape.
  const isFaulty = (await faultsIn([3, 5])) > 4 || (await faultsIn([5, 3])) > 4;
  return isFaulty ? "rows-and-columns-swapped" : undefined;
}
