import { UsageError } from "../common/faults";
import { listOf } from "../common/words";
import type { Setting } from "../jest/simulation";
import type { Values } from "./messages";

/** A value for every setting: the given one, or its default. */
export function valuesFor(settings: Record<string, Setting>, given: Record<string, unknown>): Values {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(settings, name));
  if (unknown !== undefined)
    throw new UsageError(
      `There is no setting "${unknown}", only ${listOf(Object.keys(settings), Infinity)}.`,
    );
  return Object.fromEntries(
    Object.entries(settings).map(([name, setting]) => [name, valueOf(name, setting, given[name])]),
  );
}

function valueOf(name: string, setting: Setting, given: unknown): number | string {
  if ("choices" in setting) {
    const choice = setting.choices.find((each) => given === undefined || each === given);
    if (choice !== undefined) return choice;
    throw new UsageError(`${name} takes one of: ${setting.choices.join(", ")}.`);
  }
  const { initial, min, max, step = 1 } = setting;
  const parsed = given === "" ? NaN : Number(given);
  const value = given === undefined ? initial : parsed;
  const isWhole = Number.isInteger(step);
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
  throw new UsageError(`${name} takes a ${isWhole ? "whole " : ""}number from ${min} to ${max}.`);
}
