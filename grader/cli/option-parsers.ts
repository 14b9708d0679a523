// Each function parses the value of one kind of command-line option.

import { InvalidArgumentError } from "commander";
import { LARGEST_SEED } from "../assignment/seed";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

export const seed = wholeNumber(0, LARGEST_SEED);

export function percentage(text: string): number {
  const value = /^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1];
  if (value !== undefined && Number(value) <= 100) return Number(value);
  throw new InvalidArgumentError("It takes a percentage from 0 to 100.");
}

export function minutes(text: string): number {
  if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It takes a number of minutes, such as 60.");
}

const MAX_SHARDS = 1000;

export function shard(text: string): { index: number; count: number } {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `It takes I/N, such as 2/4, with I from 1 to N and N at most ${MAX_SHARDS}.`,
  );
}

/** Refuses an empty name, so that an unset shell variable does not mean the current folder. */
export function folder(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("It takes a folder.");
}

export function settings(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name) return { ...earlier, [name]: value };
  throw new InvalidArgumentError("It takes NAME=VALUE.");
}

/** Otherwise a second file would silently replace the first. */
export function oneFile(text: string, earlier: string | undefined): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError("It takes one file, and was given twice.");
}
