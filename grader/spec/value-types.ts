import type { ValueType } from "../assignment/signature";
import { isChar } from "./figures";
import { showBriefly, showPlace } from "./show";

const SCALARS: Record<string, { fits: (value: unknown) => boolean; inWords: string }> = {
  int: { fits: Number.isInteger, inWords: "a whole number" },
  double: { fits: (value) => typeof value === "number", inWords: "a number" },
  boolean: { fits: (value) => typeof value === "boolean", inWords: "true or false" },
  char: { fits: isChar, inWords: "one character" },
  String: { fits: (value) => typeof value === "string", inWords: "a string" },
};

export interface Misfit {
  path: number[];
  found: unknown;
  due: string;
}

/** The first part of a value that is not of the required type. */
export function findMisfit(value: unknown, type: ValueType): Misfit | undefined {
  const [scalar, ...dimensions] = type.split("[");
  const { fits, inWords } = SCALARS[scalar];
  const search = (part: unknown, depth: number): Misfit | undefined => {
    if (depth === 0) return fits(part) ? undefined : { path: [], found: part, due: inWords };
    if (!Array.isArray(part)) return { path: [], found: part, due: "an array" };
    for (let index = 0; index < part.length; index++) {
      const misfit = search(part[index], depth - 1);
      if (misfit) return { ...misfit, path: [index, ...misfit.path] };
    }
    return undefined;
  };
  return search(value, dimensions.length);
}

export function describeMisfit(name: string, { path, found, due }: Misfit): string {
  return `${showPlace(name, path)} should be ${due}, but is ${showBriefly(found)}.`;
}
