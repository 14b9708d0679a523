// Independent random values rarely repeat, match each other or hit a boundary. These changes make some of them do so.

import { findMismatch } from "../../types/mismatch";
import { formatType, isNumber, isScalar, type Parameter, type ValueType } from "../../types/value-type";
import { isRecord, mapLeaves } from "../../types/values";
import type { Dice } from "../dice";

export type SpecialValue = string | number;

const MAX_SPECIAL_LENGTH = 80;

interface Slot {
  value: unknown;
  type: ValueType;
}

/** Returns the arguments, about half of the time with a change to those of the free parameters. */
export function varied(
  args: readonly unknown[],
  parameters: readonly Parameter[],
  isFree: (parameter: Parameter) => boolean,
  special: readonly SpecialValue[],
  dice: Dice,
): unknown[] {
  const slots = parameters.map(({ type }, index): Slot => ({ value: args[index], type }));
  const free = slots.filter((_, index) => isFree(parameters[index]));
  if (special.length > 0 && dice.chance(0.6))
    replaceLeaves(
      free,
      (leaf, type) => (dice.chance(0.7) ? specialValueFor(type, special, dice) : undefined) ?? leaf,
    );
  else if (dice.chance(0.6)) dice.pick([repeatLeaves, repeatLeaves, mirror, rearrange])(free, dice);
  for (const slot of free) slot.value = withUniqueIds(slot.value);
  return slots.map(({ value }) => value);
}

/** Two records with the same `id` break a rule that goes without saying. */
function withUniqueIds(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const idOf = (item: unknown): unknown => (isRecord(item) ? item.id : undefined);
  return value.filter(
    (item, index) =>
      idOf(item) === undefined || value.findIndex((other) => idOf(other) === idOf(item)) === index,
  );
}

/**
 * A number may be off by one, or be a string's length, and single characters are also joined into strings. Undefined if
 * none fits the type.
 */
export function specialValueFor(
  type: ValueType,
  special: readonly SpecialValue[],
  dice: Dice,
): SpecialValue | undefined {
  const lengths = special.filter(
    (each) => typeof each === "number" && each >= 8 && each <= MAX_SPECIAL_LENGTH,
  );
  if (isScalar(type, "String") && lengths.length > 0 && dice.chance(0.3))
    return textOfLength(Number(dice.pick(lengths)) + dice.between(-1, 2), dice);
  const fitting = type.kind === "scalar" ? special.filter((each) => !findMismatch(each, type)) : [];
  if (fitting.length === 0 || isScalar(type, "byte", "Scanner", "PrintStream")) return undefined;
  const value = dice.pick(fitting);
  if (typeof value === "number") return value + dice.pick([-1, 0, 0, 1]);
  const characters = fitting.filter((each) => String(each).length === 1);
  if (value.length > 1 || !isScalar(type, "String") || dice.chance(0.2)) return value;
  return Array.from({ length: dice.between(2, 6) }, () => dice.pick(characters)).join("");
}

function textOfLength(length: number, dice: Dice): string {
  return Array.from({ length }, () => dice.pick([..."abcdeXYZ12"])).join("");
}

/** So that a comparison that should ignore case, or spaces at the ends, is put to the test. */
function nearlyRepeated(leaf: unknown, type: ValueType, dice: Dice): unknown {
  if (!isScalar(type, "String") || typeof leaf !== "string" || dice.chance(0.6)) return leaf;
  return dice.pick([leaf.toUpperCase(), leaf.toLowerCase(), ` ${leaf} `]);
}

function replaceLeaves(slots: Slot[], replace: (leaf: unknown, type: ValueType) => unknown): void {
  for (const slot of slots)
    if (slot.value !== undefined) slot.value = mapLeaves(slot.value, slot.type, replace);
}

/** So that a list has duplicates, and holds the value that is looked for. */
function repeatLeaves(slots: Slot[], dice: Dice): void {
  const seen = new Map<string, unknown[]>();
  // Sorted collections would lose their order.
  const unsorted = slots.filter(({ type }) => !/Sorted|Tree|Navigable/.test(formatType(type)));
  replaceLeaves(unsorted, (leaf, type) => {
    const earlier = seen.get(formatType(type)) ?? [];
    seen.set(formatType(type), [...earlier, leaf]);
    return earlier.length > 0 && type.kind !== "function" && dice.chance(0.5)
      ? nearlyRepeated(dice.pick(earlier), type, dice)
      : leaf;
  });
}

/** A palindrome, or one with a single element changed. */
function mirror(slots: Slot[], dice: Dice): void {
  for (const slot of slots) {
    changeElements(slot, (elements) => {
      const half = elements.slice(0, 4);
      const whole = [...half, ...half.toReversed().slice(dice.between(0, 1))];
      return whole.length > 2 && dice.chance(0.4)
        ? whole.with(dice.between(1, whole.length - 2), dice.pick(elements))
        : whole;
    });
  }
}

/** Sorts the numbers of an array, and makes a second argument of the same type a permutation or a part of the first. */
function rearrange(slots: Slot[], dice: Dice): void {
  for (const slot of slots) {
    const first = slots.find(({ type }) => formatType(type) === formatType(slot.type))!;
    if (first !== slot && first.value !== undefined) {
      slot.value = first.value;
      changeElements(slot, (elements) =>
        dice.chance(0.5) ? dice.shuffled(elements) : elements.slice(dice.between(0, 3), dice.between(3, 8)),
      );
    } else if ("of" in slot.type && isNumber(slot.type.of)) {
      changeElements(slot, (elements) => elements.toSorted((a, b) => Number(a) - Number(b)));
    }
  }
}

function changeElements(slot: Slot, change: (elements: unknown[]) => unknown[]): void {
  const { value, type } = slot;
  if (isScalar(type, "String") && typeof value === "string") slot.value = change([...value]).join("");
  // A grid must keep at least one row.
  else if (Array.isArray(value) && "of" in type && type.of.kind !== "array") slot.value = change(value);
}
