// What the diagnoses share. They run only after a check has failed, so they cost a correct ocean nothing.

import type { Size } from "../watching/cells";
import { gain } from "../watching/changes";
import { record } from "../watching/film";
import type { Kind } from "../watching/kinds";
import type { Action, Film, Student, Turn } from "../watching/recording";
import type { Setup } from "../watching/setup";
import type { Misconception } from "./hints";

/** "unclear" ends the search with no hint: something is wrong that would mislead the experiments still to come. */
export type Finding = Misconception | "unclear" | undefined;

export async function firstFinding<T>(
  suspects: readonly T[],
  examine: (suspect: T) => Promise<Finding>,
): Promise<Finding> {
  for (const suspect of suspects) {
    const finding = await examine(suspect);
    if (finding) return finding;
  }
  return undefined;
}

export function play(student: Student, setup: Setup, steps: number): Promise<Film> {
  return record(student, setup, Array<Action>(steps).fill("step"));
}

export async function playOften(
  student: Student,
  setup: Setup,
  steps: number,
  runs: number,
): Promise<Film[]> {
  const films: Film[] = [];
  while (films.length < runs) films.push(await play(student, setup, steps));
  return films;
}

export function turnsOf(films: Film[]): Turn[] {
  return films.flatMap(({ turns }) => turns);
}

/** Enough that what happens one time in five is missed with a probability of 2e-8. */
export const TRIPS = 80;

/** Several suspects go by the same trips, which are the longest experiment. A check makes them only once. */
const tripsMade = new WeakMap<Student, Map<string, Turn[]>>();

/** The first turns of a lone creature that is placed again and again. Its cell is `before[kind][0]`. */
export async function tripsOf(
  student: Student,
  kind: Kind,
  size: Size = [5, 5],
  growth = 1,
): Promise<Turn[]> {
  const made = tripsMade.get(student) ?? new Map<string, Turn[]>();
  tripsMade.set(student, made);
  const key = [kind, size, growth].join();
  if (!made.has(key)) {
    const actions = Array<Action[]>(TRIPS).fill([[kind, 1], "step"]);
    const { turns } = await record(student, { size, stock: { [kind]: 0 }, growth }, actions.flat());
    made.set(
      key,
      turns.filter(({ call, before }) => !call && before[kind].length === 1),
    );
  }
  return made.get(key)!;
}

/** The turn in which the population first shrinks, or Infinity. */
export function firstLoss({ turns }: Film, kind: Kind): number {
  return turns.find((turn) => gain(turn, kind) < 0)?.number ?? Infinity;
}

/** The turn after which none is left, or Infinity. */
export function extinction({ turns }: Film, kind: Kind): number {
  return turns.find(({ after }) => after[kind].length === 0)?.number ?? Infinity;
}

/** The value that they all have, if they do. */
export function agreed<T>(values: T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

export function shareOf<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}
