// Default arguments for a check: modest values, on which any way of computing agrees in every language.

import * as fc from "fast-check";
import type { Signature } from "./signature";
import type { ScalarName, ValueType } from "./value-type";

const MAX_LENGTH = 8;

const characters = fc.constantFrom(..."aaabbcdeeiouxyzABZ019  .,");
/** Half are small, so that zero and equal values come up often. */
const wholeNumbers = fc.oneof(fc.integer({ min: -3, max: 5 }), fc.integer({ min: -100, max: 100 }));

const SCALARS: Record<ScalarName, fc.Arbitrary<unknown>> = {
  int: wholeNumbers,
  double: fc.oneof(
    wholeNumbers,
    fc.integer({ min: -10_000, max: 10_000 }).map((cents) => cents / 100),
  ),
  boolean: fc.boolean(),
  char: characters,
  String: fc.string({ unit: characters, maxLength: MAX_LENGTH }),
};

/** `given` has the author's own arbitraries, for any of the parameters. */
export function argumentListsFor(
  { name, parameters }: Signature,
  given: Record<string, fc.Arbitrary<unknown> | undefined> = {},
): fc.Arbitrary<unknown[]> {
  const unknown = Object.keys(given).find((key) => !parameters.some((parameter) => parameter.name === key));
  if (unknown !== undefined) throw new Error(`\`given\` names ${unknown}, which is no parameter of ${name}`);
  return fc.tuple(...parameters.map((parameter) => given[parameter.name] ?? valuesOf(parameter.type)));
}

export function valuesOf(type: ValueType): fc.Arbitrary<unknown> {
  switch (type.kind) {
    case "scalar":
      return SCALARS[type.name];
    case "enum":
      return fc.constantFrom(...type.constants);
    case "nullable":
      return fc.option(valuesOf(type.of));
    case "array":
    case "list":
      if (type.kind === "array" && type.of.kind === "array") return gridsOf(valuesOf(type.of.of));
      return fc.array(valuesOf(type.of), { maxLength: MAX_LENGTH });
    case "map":
      return fc
        .array(fc.tuple(valuesOf(type.key), valuesOf(type.of)), { maxLength: MAX_LENGTH })
        .map((entries) => new Map(entries));
    case "class":
    case "void":
      throw new Error(`values of the type ${type.name} cannot be generated`);
  }
}

/** Neither empty nor jagged, since few handouts say what should happen then. */
function gridsOf(cells: fc.Arbitrary<unknown>): fc.Arbitrary<unknown[][]> {
  return fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }),
    );
}
