import { elementType, type ValueType } from "../assignment/signature";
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
  const element = elementType(type);
  if (element === undefined) {
    return SCALARS[type].fits(value) ? undefined : { path: [], found: value, due: SCALARS[type].inWords };
  }
  if (!Array.isArray(value)) return { path: [], found: value, due: "an array" };
  for (let index = 0; index < value.length; index++) {
    const misfit = findMisfit(value[index], element);
    if (misfit) return { ...misfit, path: [index, ...misfit.path] };
  }
  return undefined;
}

export function describeMisfit(name: string, { path, found, due }: Misfit): string {
  return `${showPlace(name, path)} should be ${due}, but is ${showBriefly(found)}.`;
}
