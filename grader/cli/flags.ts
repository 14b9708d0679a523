import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

export const seed = wholeNumber(0, 2 ** 32 - 1);

export function percentage(text: string): number {
  const value = /^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1];
  if (value !== undefined && Number(value) <= 100) return Number(value);
  throw new InvalidArgumentError("It takes a percentage from 0 to 100.");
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
