// Helpers for the diagnoses. They run only after a check has failed, so they never slow down a correct ocean.

import type { Size } from "../watching/cells";
import { gain } from "../watching/changes";
import type { Kind } from "../watching/kinds";
import { record } from "../watching/record";
import type { Action, Recording, Student, Turn } from "../watching/recording";
import type { Setup } from "../watching/setup";
import type { Misconception } from "./hints";

/** "unclear" ends the search without a hint, because something is wrong that would mislead later experiments. */
export type Finding = Misconception | "unclear" | undefined;

export async function firstFinding<T>(
  candidates: readonly T[],
  examine: (candidate: T) => Promise<Finding>,
): Promise<Finding> {
  for (const candidate of candidates) {
    const finding = await examine(candidate);
    if (finding) return finding;
  }
  return undefined;
}

export function play(student: Student, setup: Setup, steps: number): Promise<Recording> {
  return record(student, setup, Array<Action>(steps).fill("step"));
}

export async function playOften(
  student: Student,
  setup: Setup,
  steps: number,
  runs: number,
): Promise<Recording[]> {
  const recordings: Recording[] = [];
  while (recordings.length < runs) recordings.push(await play(student, setup, steps));
  return recordings;
}

export function turnsOf(recordings: Recording[]): Turn[] {
  return recordings.flatMap(({ turns }) => turns);
}

/** Enough trials to miss a one-in-five event with a probability of only 2e-8. */
export const TRIPS = 80;

/** A cache for each check, since several diagnoses use the same trips and they are the longest experiment. */
const tripsMade = new WeakMap<Student, Map<string, Turn[]>>();

/** A trip is the first turn of a lone creature, which is placed anew each time. It starts at `before[kind][0]`. */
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
export function firstLoss({ turns }: Recording, kind: Kind): number {
  return turns.find((turn) => gain(turn, kind) < 0)?.number ?? Infinity;
}

/** The turn after which none is left, or Infinity. */
export function extinction({ turns }: Recording, kind: Kind): number {
  return turns.find(({ after }) => after[kind].length === 0)?.number ?? Infinity;
}

/** The common value, or undefined if they differ. */
export function commonValue<T>(values: T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

export function shareOf<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}
