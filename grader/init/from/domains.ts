// Guesses which arguments a handout allows. Each guess is written into the spec, where the instructor can change it.

import * as fc from "fast-check";
import type { CaseOptions, Method } from "../../checks/api";
import type { SpecialValue } from "../../checks/cases/variations";
import { isCount } from "../../checks/sequences/values";
import type { Signature } from "../../types/signature";
import { elementType, isNumber, isScalar, type Parameter } from "../../types/value-type";
import { listOption } from "./plan";

/** An arbitrary, and its source code. */
interface Given {
  arbitrary: fc.Arbitrary<unknown>;
  source: string;
  description: string;
}

export interface Domain {
  given: Map<string, Given>;
  /** The parameters that must not be empty, or must be above zero. */
  nonEmpty: Parameter[];
  special: SpecialValue[];
}

const MEASURE_NAME =
  /price|amount|cost|rate$|weight|height|temp|celsius|fahrenheit|radius|distance|speed|percent|balance/i;

export function wholeNumbers(min: number, max: number): Given {
  return {
    arbitrary: fc.integer({ min, max }),
    source: `fc.integer({ min: ${min}, max: ${max} })`,
    description: `from ${min} to ${max}`,
  };
}

const FRACTIONS: Given = {
  arbitrary: fc.nat(800).map((eighths) => eighths / 8),
  source: "fc.nat(800).map((eighths) => eighths / 8)",
  description: "from 0 to 100, with fractions",
};

const SORTED: Given = {
  arbitrary: fc.uniqueArray(fc.integer({ min: -9, max: 9 })).map((values) => values.sort((a, b) => a - b)),
  source: "fc.uniqueArray(fc.integer({ min: -9, max: 9 })).map((values) => values.sort((a, b) => a - b))",
  description: "sorted, without repeats",
};

/** What the names say. TypeScript's `number` does not tell whether fractions are meant. */
export function domainFromNames({ name: method, parameters }: Signature): Domain {
  const given = new Map<string, Given>();
  const isSorted = ({ name, type }: Parameter): boolean =>
    isNumber(elementType(type) ?? { kind: "void", name: "void" }) &&
    (/^sorted/i.test(name) || /binary_?search|^merge(_?sorted\w*|Arrays|Lists)?$/i.test(method));
  for (const parameter of parameters) {
    const { name, type } = parameter;
    const isRounded = parameter === parameters[0] && /^(round|floor|ceil|trunc)/i.test(method);
    if (isSorted(parameter)) given.set(name, SORTED);
    else if (isScalar(type, "number") && !parameter.isOptional && (MEASURE_NAME.test(name) || isRounded))
      given.set(name, FRACTIONS);
    else if (isCount(parameter) && parameters.some(isSorted)) given.set(name, wholeNumbers(-9, 9));
  }
  return { given, nonEmpty: [], special: [] };
}

export function optionsFor({ given, nonEmpty, special }: Domain): Omit<CaseOptions<Method>, "points"> {
  const sizeOf = (value: unknown): number => (typeof value === "number" ? value : (value as string).length);
  return {
    given:
      given.size > 0
        ? Object.fromEntries([...given].map(([name, { arbitrary }]) => [name, arbitrary]))
        : undefined,
    specialValues: special,
    precondition:
      nonEmpty.length > 0 ? (args) => nonEmpty.every(({ name }) => sizeOf(args[name]) > 0) : undefined,
  };
}

export function sourceFor({ given, nonEmpty, special }: Domain): string[] {
  const arbitraries = [...given].map(([name, { source }]) => `  ${name}: ${source},`);
  const tests = nonEmpty.map(({ name, type }) => `${name}${isNumber(type) ? "" : ".length"} > 0`);
  const names = nonEmpty.map(({ name }) => name).join(", ");
  return [
    ...(given.size > 0 ? ["given: {", ...arbitraries, "},"] : []),
    ...(special.length > 0 ? [listOption("specialValues", special)] : []),
    ...(nonEmpty.length > 0 ? [`precondition: ({ ${names} }) => ${tests.join(" && ")},`] : []),
  ];
}

/** Such as "n is from 0 to 12". Empty for the default domain. */
export function describeDomain({ given, nonEmpty }: Domain): string[] {
  return [
    ...[...given].map(([name, { description }]) => `${name} is ${description}`),
    ...nonEmpty.map(({ name, type }) => `${name} is ${isNumber(type) ? "above 0" : "not empty"}`),
  ];
}

export function scannerAssumption(members: readonly Signature[]): string | undefined {
  const reads = members.some(({ parameters }) => parameters.some(({ type }) => isScalar(type, "Scanner")));
  return reads
    ? "a Scanner holds random words and numbers. If it has a format, that goes untested until you add examples with `given`"
    : undefined;
}
