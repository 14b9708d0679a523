// Cases for a check that gives none: modest values, on which any way of computing agrees in every language.

import * as fc from "fast-check";
import type { Signature } from "../assignment/signature";
import { shapeOf, type ValueType } from "../assignment/value-type";

const LONGEST = 8;

const characters = fc.constantFrom(..."aaabbcdeeiouxyzABZ019  .,");
/** Half are small, so that zero and equal values come up often. */
const wholeNumbers = fc.oneof(fc.integer({ min: -3, max: 5 }), fc.integer({ min: -100, max: 100 }));

const SCALARS: Record<string, fc.Arbitrary<unknown>> = {
  int: wholeNumbers,
  double: fc.oneof(
    wholeNumbers,
    fc.integer({ min: -10_000, max: 10_000 }).map((cents) => cents / 100),
  ),
  boolean: fc.boolean(),
  char: characters,
  String: fc.string({ unit: characters, maxLength: LONGEST }),
};

/** `chosen` has the author's own arbitraries, for any of the parameters. */
export function argumentListsFor(
  { name, parameters }: Signature,
  chosen: Record<string, fc.Arbitrary<unknown> | undefined> = {},
): fc.Arbitrary<unknown[]> {
  const stray = Object.keys(chosen).find((key) => !parameters.some((parameter) => parameter.name === key));
  if (stray !== undefined) throw new Error(`\`given\` names ${stray}, which is no parameter of ${name}`);
  return fc.tuple(...parameters.map((parameter) => chosen[parameter.name] ?? valuesOf(parameter.type)));
}

function valuesOf(type: ValueType): fc.Arbitrary<unknown> {
  const shape = shapeOf(type);
  if (shape.kind === "enum") return fc.constantFrom(...shape.constants);
  if (!("of" in shape)) return SCALARS[shape.name];
  const inner = shapeOf(shape.of);
  if (shape.kind === "array" && inner.kind === "array") return gridsOf(valuesOf(inner.of));
  const values = valuesOf(shape.of);
  if (shape.kind === "nullable") return fc.option(values);
  if (shape.kind !== "map") return fc.array(values, { maxLength: LONGEST });
  return fc
    .array(fc.tuple(valuesOf(shape.key), values), { maxLength: LONGEST })
    .map((entries) => new Map(entries));
}

/** Neither empty nor jagged: few handouts say what then happens. */
function gridsOf(cells: fc.Arbitrary<unknown>): fc.Arbitrary<unknown[][]> {
  return fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }),
    );
}
