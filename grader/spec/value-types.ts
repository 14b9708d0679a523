import { isMap, mapLeaves, shapeOf, type ValueType } from "../assignment/value-type";
import { Handle } from "../sandbox/values";
import { isChar } from "./figures";
import { hintOn } from "./hints";
import type { Leads } from "./mistake";
import { showBriefly, showPlace } from "./show";

const SCALARS: Record<string, { fits: (value: unknown) => boolean; inWords: string }> = {
  int: { fits: Number.isSafeInteger, inWords: "a whole number" },
  double: { fits: (value) => typeof value === "number", inWords: "a number" },
  boolean: { fits: (value) => typeof value === "boolean", inWords: "true or false" },
  char: { fits: isChar, inWords: "one character" },
  String: { fits: (value) => typeof value === "string", inWords: "a string" },
};

const EXACT_INT = "a whole number of a size below 2^53";

export interface Misfit {
  path: number[];
  found: unknown;
  due: string;
}

/** The first part of a value that is not of the required type. An `int` must be one that a spec's numbers hold exactly. */
export function findMisfit(value: unknown, type: ValueType): Misfit | undefined {
  return searchFor(type)(value);
}

/** The same for an answer that is only compared with another, where a larger `int` will do if it is a bigint. */
export function findMisfitInAnswer(value: unknown, type: ValueType): Misfit | undefined {
  const small = (leaf: unknown): unknown => (typeof leaf === "bigint" && isLargeWhole(leaf) ? 0 : leaf);
  return findMisfit(value, type) && findMisfit(mapLeaves(value, type, small), type);
}

/** From 2^53 on, a JavaScript number stands for several whole numbers. */
export function isLargeWhole(value: unknown): value is number | bigint {
  return (typeof value === "bigint" || Number.isInteger(value)) && !Number.isSafeInteger(Number(value));
}

type Search = (value: unknown) => Misfit | undefined;

const searches = new Map<ValueType, Search>();

/** Made once for each type, since a check may test thousands of values. */
function searchFor(type: ValueType): Search {
  if (!searches.has(type)) searches.set(type, newSearch(type));
  return searches.get(type)!;
}

function newSearch(type: ValueType): Search {
  const shape = shapeOf(type);
  switch (shape.kind) {
    case "scalar":
      if (type === "int") return misfitInInt;
      return wholeSearch(SCALARS[type].fits, SCALARS[type].inWords);
    case "class":
      return wholeSearch((value) => value instanceof Handle, `an object of the class ${type}`);
    case "enum":
      return wholeSearch(
        (value) => shape.constants.includes(value as string),
        `one of the constants of ${shape.name}`,
      );
    case "nullable":
      return (value) => (value === null ? undefined : findMisfit(value, shape.of));
    case "map":
      return (value) =>
        isMap(value) ? misfitInMap(value, shape.key, shape.of) : { path: [], found: value, due: "a Map" };
    default:
      return arraySearch(searchFor(shape.of), shape.kind === "list" ? "a list" : "an array");
  }
}

function wholeSearch(fits: (value: unknown) => boolean, due: string): Search {
  return (value) => (fits(value) ? undefined : { path: [], found: value, due });
}

function misfitInInt(value: unknown): Misfit | undefined {
  if (SCALARS.int.fits(value)) return undefined;
  return { path: [], found: value, due: isLargeWhole(value) ? EXACT_INT : SCALARS.int.inWords };
}

function misfitInMap(
  map: Map<unknown, unknown>,
  keyType: ValueType,
  valueType: ValueType,
): Misfit | undefined {
  for (const [key, value] of map) {
    const [inKey, inValue] = [findMisfit(key, keyType), findMisfit(value, valueType)];
    const due = inKey
      ? `${inKey.due} as each key`
      : inValue && `${inValue.due} for the key ${showBriefly(key)}`;
    if (due) return { path: [], found: map, due: `a Map with ${due}` };
  }
  return undefined;
}

function arraySearch(searchElement: Search, due: string): Search {
  return (value) => {
    if (!Array.isArray(value)) return { path: [], found: value, due };
    for (let index = 0; index < value.length; index++) {
      const misfit = searchElement(value[index]);
      if (misfit) return { ...misfit, path: [index, ...misfit.path] };
    }
    return undefined;
  };
}

/** What a value of the wrong kind says of its cause. An empty element may well come of a misconception. */
export function leadsOfMisfit(misfit: Misfit | undefined): Pick<Leads, "hint" | "lastResort"> {
  if (!misfit) return {};
  const { path, found, due } = misfit;
  const wantsNumber = due === SCALARS.int.inWords || due === SCALARS.double.inWords;
  if (wantsNumber && Number.isFinite(found)) return { hint: hintOn("fraction-for-whole-number") };
  if (wantsNumber && typeof found === "boolean") return { hint: hintOn("boolean-for-number") };
  if (wantsNumber && typeof found === "string") return { hint: hintOn("text-for-number") };
  if (wantsNumber && Number.isNaN(found)) return { lastResort: hintOn("not-a-number") };
  if (found !== undefined && found !== null) return {};
  if (path.length > 0) return { lastResort: hintOn("element-never-set") };
  return found === undefined ? { lastResort: hintOn("returns-nothing") } : {};
}

export function describeMisfit(name: string, { path, found, due }: Misfit): string {
  return `${showPlace(name, path)} should be ${due}, but is ${showBriefly(found)}.`;
}
