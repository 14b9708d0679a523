import { InvalidArgumentError } from "commander";
import { LARGEST_SEED } from "../assignment/seed";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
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

const MOST_SHARDS = 1000;

export function shard(text: string): { index: number; count: number } {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `It takes I/N, such as 2/4, with I from 1 to N and N at most ${MOST_SHARDS}.`,
  );
}

/** An unset shell variable must not come to mean the working folder. */
export function folder(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("It takes a folder.");
}

export function settings(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name) return { ...earlier, [name]: value };
  throw new InvalidArgumentError("It takes NAME=VALUE.");
}
