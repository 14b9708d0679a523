import { elementType, type ValueType } from "../assignment/signature";
import type { Hint } from "../results/results";
import { Handle } from "../sandbox/values";
import { isChar } from "./figures";
import { hintOn } from "./hints";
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
  return searchFor(type)(value);
}

type Search = (value: unknown) => Misfit | undefined;

const searches = new Map<ValueType, Search>();

/** Made once for each type, since a check may test thousands of values. */
function searchFor(type: ValueType): Search {
  if (!searches.has(type)) {
    const element = elementType(type);
    searches.set(type, element === undefined ? scalarSearch(type) : arraySearch(searchFor(element)));
  }
  return searches.get(type)!;
}

function scalarSearch(type: ValueType): Search {
  const { fits, inWords } = SCALARS[type] ?? {
    fits: (value) => value instanceof Handle,
    inWords: `an object of the class ${type}`,
  };
  return (value) => (fits(value) ? undefined : { path: [], found: value, due: inWords });
}

function arraySearch(searchElement: Search): Search {
  return (value) => {
    if (!Array.isArray(value)) return { path: [], found: value, due: "an array" };
    for (let index = 0; index < value.length; index++) {
      const misfit = searchElement(value[index]);
      if (misfit) return { ...misfit, path: [index, ...misfit.path] };
    }
    return undefined;
  };
}

export function hintOnMisfit(misfit: Misfit | undefined): Hint | undefined {
  const isFraction = misfit?.due === SCALARS.int.inWords && Number.isFinite(misfit.found);
  return isFraction ? hintOn("fraction-for-whole-number") : undefined;
}

export function describeMisfit(name: string, { path, found, due }: Misfit): string {
  return `${showPlace(name, path)} should be ${due}, but is ${showBriefly(found)}.`;
}
