// Why populations are placed or counted wrongly. The experiments use a square, where swapped axes do no harm.

import { without } from "../watching/cells";
import { vacated } from "../watching/changes";
import { type Kind, KINDS, OTHER } from "../watching/kinds";
import { record } from "../watching/record";
import type { Recording, Restock, Student, Turn } from "../watching/recording";
import type { Setup } from "../watching/setup";
import { commonValue, type Finding, firstFinding, play, playOften } from "./experiments";
import type { Misconception } from "./hints";

const EMPTY: Setup = { size: [4, 4], stock: { big: 0, little: 0, algae: 0 } };
const CELLS = 16;

export async function whyMisplaced(student: Student, kind: Kind): Promise<Finding> {
  const { start, turns } = await record(student, EMPTY, [[kind, 1]]);
  const atStart = KINDS.flatMap((each) => start[each]).length;
  if (atStart > 0) return atStart < CELLS ? "new-ocean-not-empty" : "unclear";

  const [{ after }] = turns;
  if (KINDS.some((other) => other !== kind && after[other].length > 0)) return "method-uses-the-wrong-kind";
  if (after[kind].length === 4 || after[kind].length === CELLS) return "cells-share-storage";

  const halfFull = await playOften(student, { ...EMPTY, stock: { [kind]: 8 } }, 0, 8);
  const numbers = halfFull.map((recording) => recording.start[kind].length);
  const surplus = after[kind].length - 1;
  if (Math.abs(surplus) === 1 && commonValue(numbers) === 8 + surplus) return "places-one-too-many-or-few";
  if (surplus !== 0 || Math.max(...numbers) > 8) return "unclear";
  if (commonValue(numbers) !== 8)
    return commonValue(numbers) === undefined ? "places-without-looking" : "unclear";

  const fewer = await record(student, { ...EMPTY, stock: { [kind]: 5 } }, [[kind, 2]]);
  if (fewer.turns[0].after[kind].length >= 5 && fewer.turns[0].call?.returned)
    return "adds-instead-of-replacing";
  return firstFinding(KINDS, (other) => whyDisturbed(student, kind, other));
}

async function whyDisturbed(student: Student, kind: Kind, other: Kind): Promise<Finding> {
  // The handout does not say what happens to an alga placed with a little fish.
  if (other === kind || (kind === "little" && other === "algae")) return undefined;
  const setup: Setup = { ...EMPTY, stock: { [kind]: 0, [other]: 8 } };
  const { turns } = await record(
    student,
    setup,
    [0, 7, 7].map((number): Restock => [kind, number]),
  );
  if (turns[0].after[other].length === 0) return "restocking-clears-other-kinds";
  if ([kind, other].sort().join() === "algae,big") {
    const finding = await whyAlgaeAreOverlooked(student);
    if (finding) return finding;
  }
  const overlaps = (turn: Turn): boolean =>
    vacated(turn, other).some((cell) => turn.after[kind].includes(cell)) ||
    turn.after.big.some((cell) => turn.after.little.includes(cell));
  return turns.some(overlaps) ? "places-without-looking" : undefined;
}

export async function whyRefused(student: Student, kind: Kind): Promise<Finding> {
  const accepts = async (number: number): Promise<boolean | undefined> =>
    (await record(student, { ...EMPTY, stock: { [kind]: 0 } }, [[kind, number]])).turns[0].call?.returned;
  return (await accepts(CELLS - 1)) && !(await accepts(CELLS)) ? "refuses-an-exact-fit" : undefined;
}

/** For a call that should have been refused, but was not. */
export function whyNotRefused({ cells }: Recording, [, number]: Restock): Misconception {
  return number > cells.length ? "no-test-for-room" : "room-ignores-other-fish";
}

/** For a call that never returned, after the turns of this recording. */
export function whyNeverPlaced(recording: Recording, [kind, number]: Restock, hasHung: boolean): Finding {
  for (const { call, before, after } of recording.turns) {
    if (!call?.returned) continue;
    const [earlier, asked] = call.restock;
    const [had, has] = [before[earlier].length, after[earlier].length];
    if (has !== asked) return had > 0 && has === had + asked ? "adds-instead-of-replacing" : undefined;
  }
  const now = recording.turns.at(-1)?.after ?? recording.start;
  const room = recording.cells.length - (kind === "algae" ? 0 : now[OTHER[kind]].length);
  if (number > room) return whyNotRefused(recording, [kind, number]);
  return hasHung && number === room ? "placing-misses-some-cells" : undefined;
}

export async function whyNotRandom(student: Student, kind: Kind): Promise<Finding> {
  const recordings = await playOften(student, { ...EMPTY, stock: { [kind]: 4 } }, 0, 20);
  const chosen = recordings.flatMap(({ start }) => start[kind]);
  const different = (values: number[]): number => new Set(values).size;
  if (different(chosen.map(({ row, column }) => 4 * row + column)) === 4) return "places-are-not-random";
  const reach = Math.min(
    different(chosen.map(({ row }) => row)),
    different(chosen.map(({ column }) => column)),
  );
  return reach < 4 ? "placing-misses-some-cells" : undefined;
}

/** For a count that is wrong before any turn is played. */
export async function whyMiscounted(student: Student, kind: Kind): Promise<Finding> {
  const stock = { big: 2, little: 3, algae: 0, ...(kind === "algae" && { little: 0, algae: 5 }) };
  const starts = (await playOften(student, { ...EMPTY, stock, counted: true }, 0, 4)).map(
    ({ start }) => start,
  );
  const counts = (counted: Kind): boolean =>
    starts.every((start) => start.counts[kind] === start[counted].length);
  if (!counts(kind) && KINDS.some((other) => stock[other] > 0 && counts(other)))
    return "method-uses-the-wrong-kind";

  const alone: Setup = { size: [3, 3], stock: { [kind]: 0 }, counted: true };
  const { turns } = await record(
    student,
    alone,
    [9, 2, 5].map((number): Restock => [kind, number]),
  );
  const [full, ...later] = turns.map(({ after }) => after.counts[kind]! - after[kind].length);
  if (full !== 0) return full < 0 && full > -9 ? "count-misses-cells" : "unclear";
  return later.some((error) => error !== 0) ? "count-wrong-after-restocking" : undefined;
}

/** Whether algae under a big fish go unseen or uncounted, and come back when it leaves. */
export async function whyAlgaeAreOverlooked(student: Student): Promise<Finding> {
  const setup: Setup = { size: [3, 3], stock: { big: 2, algae: 6 }, counted: true };
  const { turns } = await play(student, setup, 12);
  const frames = turns.map(({ after }) => after);
  const everSeen = [...new Set(frames.flatMap(({ algae }) => algae))];
  const [asSeen, asCounted] = [
    frames.map(({ algae }) => algae.length),
    frames.map(({ counts }) => counts.algae),
  ];
  const uncovered = frames.map(({ big }) => without(everSeen, big).length);
  const isOverlooked = [asSeen, asCounted].some((numbers) => numbers.join() === uncovered.join());
  const comesBack = uncovered.some((number, index) => number > uncovered[index - 1]);
  return isOverlooked && comesBack ? "big-fish-hide-algae" : undefined;
}
